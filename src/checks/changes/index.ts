import type { Check } from '../check.ts';
import { ruleViolated } from './rule-violated.ts';
import { ruleWeakened } from './rule-weakened.ts';

/** These judge a change, so without a base they report nothing and load none of their work. */
export const CHANGE_CHECKS: Check[] = [ruleViolated, ruleWeakened];
