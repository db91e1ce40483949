import type { Rule } from '../../model/rule.ts';
import type { RuleStatus } from '../../project/rule-status.ts';
import { toJson } from '../plain.ts';

/** These are a promise to scripts. The other fields of a rule are internal. */
const PLACE = ['id', 'file', 'line', 'endLine', 'text'] as const;
const MEANING = ['tier', 'kind', 'targets', 'except', 'branches'] as const;
const NOTES = ['instead', 'why', 'who', 'review'] as const;
const FIELDS: (keyof Rule)[] = [...PLACE, ...MEANING, ...NOTES];

export function rulesAsJson(statuses: readonly RuleStatus[]): string {
  const rules = statuses.map(({ rule, backings }) => ({
    ...Object.fromEntries(FIELDS.map((field) => [field, rule[field]])),
    backing: Object.fromEntries(backings.map(({ agent, state }) => [agent, state])),
  }));
  return toJson({ rules });
}
