import type { Check } from '../check.ts';

export const CHANGE_CHECKS: Check[] = [];
