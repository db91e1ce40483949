import type { Restriction, Rule } from '../../../model/rule.ts';

/** What one predicate forbids. A conditional one holds what it would forbid without its condition. */
export type Meaning =
  | { kind: 'enforceable' | 'conditional'; restriction: Restriction }
  | { kind: 'vague'; vague: NonNullable<Rule['vague']> };

export function restricts(restriction: Restriction, isClear: boolean): Meaning {
  return { kind: isClear ? 'enforceable' : 'conditional', restriction };
}
