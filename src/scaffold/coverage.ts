// Whether the rules that are written say something already.
import { commandMatches } from '../guard/index.ts';
import type { PolicyRule } from '../model/policy.ts';
import type { CommandRestriction, PathRestriction, PathVerb, Restriction } from '../model/rule.ts';
import { covers } from '../project/covered-files.ts';
import type { BoundaryTier } from './answers.ts';

const IMPLIED_BY_EDIT: readonly PathVerb[] = ['change-existing', 'create', 'delete'];

/** What `restriction` adds to `rules`, or undefined when nothing. What they except, the team has decided on too. */
export function uncoveredPart(
  restriction: Restriction,
  rules: readonly PolicyRule[],
): Restriction | undefined {
  return partBeyond(restriction, restrictionsLike(restriction, rules));
}

/** Whether `rules` refuse all that `rule` does, as strictly and with no further exception. */
export function isEnforced(rule: PolicyRule, rules: readonly PolicyRule[]): boolean {
  return rule.restrictions.every((restriction) => {
    const others = restrictionsLike(restriction, atLeastAsStrict(rule.tier, rules));
    const whole = others.filter((other) => !exceptsPartOf(other, restriction));
    return partBeyond(restriction, whole) === undefined;
  });
}

export function atLeastAsStrict(tier: BoundaryTier, rules: readonly PolicyRule[]): PolicyRule[] {
  return rules.filter((rule) => rule.tier === 'never' || rule.tier === tier);
}

/** A child file's rule on a command or a dependency does not hold everywhere. */
function restrictionsLike({ type }: Restriction, rules: readonly PolicyRule[]): Restriction[] {
  return rules
    .filter(({ directory }) => type === 'path' || directory === undefined)
    .flatMap(({ restrictions }) => restrictions.filter((other) => other.type === type));
}

function partBeyond(restriction: Restriction, others: readonly Restriction[]): Restriction | undefined {
  if (restriction.type === 'dependency') return others.length > 0 ? undefined : restriction;
  if (restriction.type === 'path') {
    const isCovered = (path: string, verb: PathVerb) =>
      others.some((other) => other.type === 'path' && coversVerbOn(other, verb, path));
    const paths = restriction.paths.filter(
      (path) => !restriction.verbs.every((verb) => isCovered(path, verb)),
    );
    return paths.length > 0 ? { ...restriction, paths } : undefined;
  }
  const isCovered = (command: string) =>
    others.some((other) => other.type === 'command' && coversCommand(other, command, restriction.branches));
  const commands = restriction.commands.filter((command) => !isCovered(command));
  return commands.length > 0 ? { ...restriction, commands } : undefined;
}

function exceptsPartOf(other: Restriction, wanted: Restriction): boolean {
  if (other.type === 'dependency' || wanted.type === 'dependency') return false;
  const [targets, includes] =
    wanted.type === 'path' ? [wanted.paths, includesPath] : [wanted.commands, includesCommand];
  return other.except
    .filter((exception) => !wanted.except.some((own) => includes(own, exception)))
    .some((exception) =>
      targets.some((target) => includes(target, exception) || includes(exception, target)),
    );
}

function coversVerbOn({ verbs, paths }: PathRestriction, verb: PathVerb, path: string): boolean {
  const hasVerb = verbs.includes(verb) || (verbs.includes('edit') && IMPLIED_BY_EDIT.includes(verb));
  return hasVerb && paths.some((pattern) => includesPath(pattern, path));
}

function coversCommand(other: CommandRestriction, command: string, branches: readonly string[]): boolean {
  const onBranches =
    other.branches.length === 0 ||
    (branches.length > 0 && branches.every((one) => other.branches.includes(one)));
  return onBranches && other.commands.some((wider) => includesCommand(wider, command));
}

function includesPath(wider: string, narrower: string): boolean {
  return wider.normalize() === narrower.normalize() || covers([wider], narrower);
}

function includesCommand(wider: string, narrower: string): boolean {
  return wider === narrower || commandMatches(wider, narrower);
}
