import type { Check } from '../check.ts';

export const LOADING_CHECKS: Check[] = [];
