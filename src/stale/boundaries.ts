import { statesItsTier } from '../checks/changes/rule-name.ts';
import type { Observation } from '../model/report.ts';
import { TIER_NAMES, type PathRestriction, type Rule } from '../model/rule.ts';
import type { Project } from '../project/project.ts';

/** A path rule, with its paths resolved from the root. */
export interface Boundary {
  rule: Rule;
  restriction: PathRestriction;
}

export function boundariesOf({ rules, compiled }: Project): Boundary[] {
  const byId = new Map(rules.map((rule) => [rule.id, rule]));
  return compiled.flatMap(({ id, restrictions }) => {
    const rule = byId.get(id);
    return restrictions.flatMap((restriction) =>
      rule && restriction.type === 'path' ? [{ rule, restriction }] : [],
    );
  });
}

/** The fields of an observation that point at `rule`. */
export function about({ file, line, text }: Rule): Pick<Observation, 'file' | 'line' | 'subject'> {
  return { file, line, subject: text };
}

/** “Never edit `gen/`”, or “Push to main” (Never) for a rule that leaves its tier to a heading. */
export function quoteRule(rule: Rule): string {
  return `“${rule.text.replace(/[.。]$/, '')}”${statesItsTier(rule) ? '' : ` (${TIER_NAMES[rule.tier]})`}`;
}
