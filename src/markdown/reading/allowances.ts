import { matchesPattern } from '../../model/path-pattern.ts';
import { completed } from './command-meaning.ts';
import { isWellKnownBranch, looksLikePath } from './literals.ts';
import type { Meaning } from './meaning.ts';

/**
 * Adds the names that a remark after the rule allows to its exceptions.
 * "Never run `git push --force`; `git push` is fine" allows something wider, which is no exception.
 */
export function allowing(meaning: Meaning, allowed: readonly string[]): Meaning {
  if (meaning.kind === 'vague' || meaning.restriction.type === 'dependency') return meaning;
  const { restriction } = meaning;
  if (restriction.type === 'path') {
    const isWider = (name: string) => restriction.paths.some((path) => matchesPattern(`**/${name}`, path));
    const except = [
      ...restriction.except,
      ...allowed.filter((name) => looksLikePath(name) && !isWider(name)),
    ];
    return { ...meaning, restriction: { ...restriction, except } };
  }
  const { commands, branches } = restriction;
  const isVariant = (name: string) =>
    commands.some((command) => name.split(' ')[0] === command.split(' ')[0]) &&
    !commands.some((command) => `${command} `.startsWith(`${name} `));
  const variants = allowed.flatMap((name) => completed(name, commands) ?? []).filter(isVariant);
  // "It is fine on `dev`" leaves open where the rule does hold.
  const kind = branches.length === 0 && allowed.some(isWellKnownBranch) ? 'conditional' : meaning.kind;
  return { kind, restriction: { ...restriction, except: [...restriction.except, ...variants] } };
}
