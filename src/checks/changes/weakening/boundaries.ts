import type { Problem } from '../../../model/finding.ts';
import type { PolicyRule } from '../../../model/policy.ts';
import { list } from '../../../model/prose.ts';
import { isWithin } from '../../../model/repo-path.ts';
import { nameRule } from '../../../model/rule-name.ts';
import type { Restriction, Rule } from '../../../model/rule.ts';
import type { Comparison } from '../../../project/comparison.ts';
import type { Project } from '../../../project/project.ts';
import { pairRules } from '../../../project/rule-changes.ts';
import { lostCommands } from './lost-commands.ts';
import { lostPaths } from './lost-paths.ts';

/** Rules of the base that refused something which no rule refuses now. Rewording, moving or merging loses nothing. */
export function weakenedBoundaries(project: Project, comparison: Comparison): Problem[] {
  const { base } = comparison;
  const kept = new Set(project.compiled.map(effectOf));
  const touched = base.compiled.filter((rule) => !kept.has(effectOf(rule)));
  if (touched.length === 0) return [];

  const successors = new Map([...pairRules(base.rules, project.rules)].map(([old, rule]) => [old.id, rule]));
  const nevers = project.compiled.filter(({ tier }) => tier === 'never');
  return touched.flatMap((rule): Problem | [] => {
    const lostTo = (rules: readonly PolicyRule[]) =>
      rule.restrictions.flatMap((restriction) => lostBy(restriction, rule, rules, project, comparison));
    const allowed = lostTo(project.compiled);
    const asked = rule.tier === 'never' && allowed.length === 0 ? lostTo(nevers) : [];
    if (allowed.length + asked.length === 0) return [];
    const successor = successors.get(rule.id);
    return {
      severity: 'warning',
      ...placeOf(rule, successor, project),
      message: describe(rule, successor, allowed, asked),
      help: 'If that is not meant, restore the rule.',
      subject: rule.text,
    };
  });
}

function effectOf({ tier, directory, restrictions }: PolicyRule): string {
  return JSON.stringify([tier, directory, restrictions]);
}

/** What `restriction` refused and `rules` do not, each as a phrase such as "run `make deploy`". */
function lostBy(
  restriction: Restriction,
  rule: PolicyRule,
  rules: readonly PolicyRule[],
  project: Project,
  comparison: Comparison,
): string[] {
  if (restriction.type === 'path') {
    const remaining = rules.flatMap(({ restrictions }) => restrictions).filter((one) => one.type === 'path');
    return lostPaths(restriction, remaining, project.snapshot, comparison);
  }
  const remaining = rules
    .filter(({ directory = '' }) => isWithin(rule.directory ?? '', directory))
    .flatMap(({ restrictions }) => restrictions);
  if (restriction.type === 'dependency') {
    return remaining.some(({ type }) => type === 'dependency') ? [] : ['add a dependency'];
  }
  const commands = remaining.filter((one) => one.type === 'command');
  return lostCommands(restriction, commands);
}

function describe(rule: PolicyRule, successor: Rule | undefined, allowed: string[], asked: string[]): string {
  const name = nameRule(rule);
  const things = (lost: string[]) => list([...new Set(lost)], { most: 3 });
  if (asked.length > 0) return `This change softens ${name}. An agent may now ask to ${things(asked)}.`;
  const effect = `No hook will stop an agent that tries to ${things(allowed)}.`;
  if (!successor) return `This change removes ${name}. ${effect}`;
  if (successor.kind === 'enforceable') return `This change narrows ${name}. ${effect}`;
  return `This change makes ${name} mere advice. ${effect}`;
}

/** The rule as it is now, or else the heading that it stood under. */
function placeOf(rule: PolicyRule, successor: Rule | undefined, { files }: Project) {
  if (successor) return { file: successor.file, line: successor.line, column: successor.column };
  const section = files
    .find(({ path }) => path === rule.file)
    ?.sections.find(({ tier }) => tier === rule.tier);
  return { file: rule.file, line: section?.line ?? 1, column: 1 };
}
