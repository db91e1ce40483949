import type { PolicyRule } from '../../model/policy.ts';
import { TIER_NAMES, type Rule } from '../../model/rule.ts';

/** Under a tier's heading, a rule may read just "Push to main". */
export function statesItsTier({ tier, text }: Pick<Rule, 'tier' | 'text'>): boolean {
  return text.toLowerCase().startsWith(tier);
}

export function nameRule(rule: PolicyRule): string {
  const kind = statesItsTier(rule) ? 'rule' : `${TIER_NAMES[rule.tier]} rule`;
  return `the ${kind} “${rule.text.replace(/[.。]$/, '')}”`;
}
