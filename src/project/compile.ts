import type { PolicyRule } from '../model/policy.ts';
import type { Restriction, Rule } from '../model/rule.ts';
import type { Snapshot } from '../repo/snapshot.ts';
import { resolvePaths } from './rule-paths.ts';

/** The enforceable rules of a file that speaks for `directory`, with their paths resolved from the root. */
export function compileRules(rules: readonly Rule[], directory: string, snapshot: Snapshot): PolicyRule[] {
  return rules.flatMap((rule) => {
    const { id, tier, kind, file, text, instead, why, who } = rule;
    if (kind !== 'enforceable' || tier === 'always') return [];
    const restrictions = rule.restrictions.flatMap<Restriction>((restriction) =>
      restriction.type === 'path' ? (resolvePaths(restriction, directory, snapshot) ?? []) : restriction,
    );
    if (restrictions.length === 0) return [];
    const isScoped = directory !== '' && restrictions.some(({ type }) => type !== 'path');
    const notes = { ...(instead && { instead }), ...(why && { why }), ...(who && { who }) };
    return [{ id, tier, file, text, ...notes, ...(isScoped && { directory }), restrictions }];
  });
}
