import type { Check } from '../check.ts';
import { ruleViolated } from './rule-violated.ts';
import { ruleWeakened } from './rule-weakened.ts';

/** These judge a change, so they report nothing without a base. */
export const CHANGE_CHECKS: Check[] = [ruleViolated, ruleWeakened];
