import { matchesPattern } from '../../../model/path-pattern.ts';
import { isWellKnownBranch } from '../names/branches.ts';
import { isOneFile, looksLikePath } from '../names/paths.ts';
import { completed } from './command-meaning.ts';
import type { Meaning } from './meaning.ts';
import type { Surroundings } from './surroundings.ts';

/** Adds what the text around a rule allows or recommends to its exceptions. */
export function allowing(meaning: Meaning, { allowed, recommended, isAppendOnly }: Surroundings): Meaning {
  if (meaning.kind === 'vague' || meaning.restriction.type === 'dependency') return meaning;
  const { restriction } = meaning;
  const sparing = (names: string[]) => ({
    ...restriction,
    except: [...new Set([...restriction.except, ...names])],
  });
  if (restriction.type === 'path') {
    // "Never edit `src/gen/`; the rest of `src/` is fine" allows something wider, which is no exception.
    const isWider = (name: string) => restriction.paths.some((path) => matchesPattern(`**/${name}`, path));
    const barsNewLines =
      isAppendOnly && restriction.verbs.includes('edit') && restriction.paths.every(isOneFile);
    return {
      kind: barsNewLines ? 'conditional' : meaning.kind,
      restriction: sparing(allowed.filter((name) => looksLikePath(name) && !isWider(name))),
    };
  }
  const { commands, branches } = restriction;
  // "Never run `vitest`; use `vitest run`". The guard itself spares a runner or script that the text names.
  const isNarrower = (name: string) =>
    !commands.includes(name) &&
    commands.some(
      (command) => name.startsWith(command) && /^[ -]-*[^\s<[.…]/.test(name.slice(command.length)),
    );
  const variants = [...allowed, ...recommended]
    .flatMap((name) => completed(name, commands) ?? [])
    .filter(isNarrower);
  // "It is fine on `dev`" leaves open where the rule does hold.
  const isFineSomewhere = branches.length === 0 && allowed.some(isWellKnownBranch);
  // The guard cannot tell `CI=1 make` from `make`.
  const needsVariable = recommended.some(
    (name) => /^\w+=/.test(name) && commands.includes(name.replace(/^(\w+=\S* )+/, '')),
  );
  const kind = isFineSomewhere || needsVariable ? 'conditional' : meaning.kind;
  return { kind, restriction: sparing(variants) };
}
