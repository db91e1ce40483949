import { commandMatches } from '../guard/index.ts';
import { matchesPattern } from '../model/path-pattern.ts';
import type { PolicyRule } from '../model/policy.ts';
import type { CommandRestriction, PathRestriction, PathVerb, Restriction } from '../model/rule.ts';

const IMPLIED_BY_EDIT: readonly PathVerb[] = ['change-existing', 'delete'];

/** What `restriction` adds to `rules`, or undefined when they say it all already. */
export function uncoveredPart(
  restriction: Restriction,
  rules: readonly PolicyRule[],
): Restriction | undefined {
  if (restriction.type === 'path') {
    const others = rules.flatMap((rule) => rule.restrictions).filter((other) => other.type === 'path');
    const paths = restriction.paths.filter((path) =>
      restriction.verbs.some((verb) => !others.some((other) => coversVerbOn(other, verb, path))),
    );
    return paths.length > 0 ? { ...restriction, paths } : undefined;
  }
  const everywhere = rules
    .filter((rule) => rule.directory === undefined)
    .flatMap((rule) => rule.restrictions);
  if (restriction.type === 'dependency') {
    return everywhere.some((other) => other.type === 'dependency') ? undefined : restriction;
  }
  const others = everywhere.filter((other) => other.type === 'command');
  const commands = restriction.commands.filter(
    (command) => !others.some((other) => coversCommand(other, command, restriction.branches)),
  );
  return commands.length > 0 ? { ...restriction, commands } : undefined;
}

function coversVerbOn({ verbs, paths }: PathRestriction, verb: PathVerb, path: string): boolean {
  const hasVerb = verbs.includes(verb) || (verbs.includes('edit') && IMPLIED_BY_EDIT.includes(verb));
  return hasVerb && paths.some((pattern) => pattern === path || matchesPattern(pattern, path));
}

function coversCommand(other: CommandRestriction, command: string, branches: readonly string[]): boolean {
  const onBranches =
    other.branches.length === 0 ||
    (branches.length > 0 && branches.every((one) => other.branches.includes(one)));
  return onBranches && other.commands.some((ruleCommand) => commandMatches(ruleCommand, command));
}
