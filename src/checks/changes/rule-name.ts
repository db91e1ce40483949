import type { PolicyRule } from '../../model/policy.ts';
import { TIER_NAMES } from '../../model/rule.ts';

/** Names the tier too, since a rule under a tier heading may read just "Push to main". */
export function nameRule({ tier, text }: PolicyRule): string {
  return `the ${TIER_NAMES[tier]} rule “${text.replace(/[.。]$/, '')}”`;
}
