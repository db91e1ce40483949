import type { Check } from '../check.ts';

export const REFERENCE_CHECKS: Check[] = [];
