import type { Observation } from '../model/report.ts';
import type { PathRestriction, Rule } from '../model/rule.ts';
import type { Project } from '../project/project.ts';

/** A path rule, with its paths resolved from the root. */
interface PathRule {
  rule: Rule;
  restriction: PathRestriction;
}

export function boundariesOf({ rules, compiled }: Project): PathRule[] {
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
