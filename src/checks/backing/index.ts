import type { Check } from '../check.ts';

export const BACKING_CHECKS: Check[] = [];
