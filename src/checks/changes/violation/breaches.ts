import { groupBy } from '../../../model/group-by.ts';
import type { PathChange } from '../../../model/path-change.ts';
import type { PolicyRule } from '../../../model/policy.ts';
import type { Comparison } from '../../../project/comparison.ts';
import type { Project } from '../../../project/project.ts';
import { violatedPath } from '../../../project/violations.ts';
import { routineJudge } from './routine-changes.ts';

export interface Breach {
  rule: PolicyRule;
  /** The protected path: for a rename, either its old or its new name. */
  path: string;
  change: PathChange;
}

/** Each change counts against the strictest rule of the base that it breaks. */
export function breachesByRule(project: Project, { base, changes }: Comparison): Map<PolicyRule, Breach[]> {
  const isRoutine = routineJudge(project, base);
  const strictestFirst = (['never', 'ask'] as const)
    .flatMap((tier) => base.compiled.filter((rule) => rule.tier === tier))
    .flatMap((rule) =>
      rule.restrictions.filter((one) => one.type === 'path').map((restriction) => ({ rule, restriction })),
    );
  const breaches = changes.flatMap((change): Breach[] => {
    for (const { rule, restriction } of strictestFirst) {
      const path = violatedPath(restriction, change);
      if (path !== undefined && !isRoutine({ rule, path, change }, restriction))
        return [{ rule, path, change }];
    }
    return [];
  });
  return groupBy(breaches, ({ rule }) => rule);
}
