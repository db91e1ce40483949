import { groupBy } from '../model/group-by.ts';
import type { Firing } from '../model/report.ts';
import type { Project } from '../project/project.ts';

export interface LoggedRefusal {
  rule: string;
  /** In ISO 8601. */
  time: string;
}

/** A count for every enforceable rule, the most frequent first. Nothing at all where none has fired. */
export function countFirings({ compiled }: Project, refusals: readonly LoggedRefusal[]): Firing[] {
  const byRule = groupBy(refusals, ({ rule }) => rule);
  const firings = compiled.map(({ id, text }): Firing => {
    const logged = byRule.get(id) ?? [];
    return { rule: id, text, count: logged.length, last: logged.at(-1)?.time.slice(0, 10) };
  });
  return firings.some(({ count }) => count > 0) ? firings.sort((a, b) => b.count - a.count) : [];
}
