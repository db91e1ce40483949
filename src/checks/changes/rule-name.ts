import { TIER_NAMES, type Rule } from '../../model/rule.ts';

type Statement = Pick<Rule, 'tier' | 'text'>;

/** Under a tier's heading, a rule may read just "Push to main". */
export function statesItsTier({ tier, text }: Statement): boolean {
  return text.toLowerCase().startsWith(tier);
}

export function nameRule(rule: Statement): string {
  const kind = statesItsTier(rule) ? 'rule' : `${TIER_NAMES[rule.tier]} rule`;
  return `the ${kind} “${rule.text.replace(/[.。]$/, '')}”`;
}
