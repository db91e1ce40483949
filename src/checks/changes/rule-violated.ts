import type { Problem } from '../../model/finding.ts';
import type { PathChange } from '../../model/path-change.ts';
import type { PolicyRule } from '../../model/policy.ts';
import { code, list } from '../../model/prose.ts';
import { nameRule } from '../../model/rule-name.ts';
import type { Comparison } from '../../project/comparison.ts';
import type { Project } from '../../project/project.ts';
import { violatedPath } from '../../project/violations.ts';
import type { Check } from '../check.ts';
import { routineJudge } from './routine-changes.ts';

interface Breach {
  path: string;
  change: PathChange;
}

export const ruleViolated: Check = {
  id: 'rule-violated',
  summary: 'A change does what a rule of the base branch forbids, or touches an Ask first path.',
  run(project, comparison) {
    if (!comparison) return [];
    const { acceptLabel } = comparison.base.config.pullRequests;
    return [...breachesByRule(project, comparison)].flatMap(([rule, breaches]) =>
      rule.tier === 'never'
        ? breaches.map((breach) => forbidden(rule, breach, acceptLabel))
        : toAskAbout(rule, breaches),
    );
  },
};

/** Each change counts against the strictest rule that it breaks. */
function breachesByRule(project: Project, { base, changes }: Comparison): Map<PolicyRule, Breach[]> {
  const isRoutine = routineJudge(project, base);
  const restrictions = (['never', 'ask'] as const)
    .flatMap((tier) => base.compiled.filter((rule) => rule.tier === tier))
    .flatMap((rule) =>
      rule.restrictions.filter((one) => one.type === 'path').map((restriction) => ({ rule, restriction })),
    );
  const breaches = new Map<PolicyRule, Breach[]>();
  for (const change of changes) {
    for (const { rule, restriction } of restrictions) {
      const path = violatedPath(restriction, change);
      if (path === undefined || isRoutine(rule, restriction, change, path)) continue;
      if (!breaches.has(rule)) breaches.set(rule, []);
      breaches.get(rule)?.push({ path, change });
      break;
    }
  }
  return breaches;
}

function forbidden(rule: PolicyRule, breach: Breach, label: string): Problem {
  const sentences = (...parts: (string | undefined)[]) => parts.filter(Boolean).join(' ');
  return {
    severity: 'error',
    ...placeOf(breach),
    message: sentences(
      `This file is ${deed(breach.change)}, against ${nameRule(rule)}.`,
      rule.why && `Why: ${rule.why}.`,
    ),
    help: sentences(
      rule.instead ? `Undo it. Instead: ${rule.instead}.` : 'Undo it.',
      `If it is deliberate, label the pull request ${code(label)}.`,
    ),
  };
}

function toAskAbout(rule: PolicyRule, breaches: readonly Breach[]): Problem[] {
  const others = breaches.slice(1).map(({ path }) => code(path));
  const files = list(['This file', ...others], { most: 3 });
  return breaches.slice(0, 1).map((first) => ({
    severity: 'notice',
    ...placeOf(first),
    message: `${files} ${others.length > 0 ? 'come' : 'comes'} under ${nameRule(rule)}.`,
    help: `Ask ${rule.who ?? 'whoever owns these files'} before the change is merged.`,
  }));
}

function placeOf({ path, change }: Breach) {
  return { file: change.path, line: 1, column: 1, subject: path };
}

function deed(change: PathChange): string {
  return change.status === 'renamed' ? `moved here from ${code(change.from)}` : change.status;
}
