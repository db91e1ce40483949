import type { Check } from '../check.ts';

export const RULE_CHECKS: Check[] = [];
