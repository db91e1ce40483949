import type { Check } from '../check.ts';
import { loadBudget } from './load-budget.ts';
import { tokenBudget } from './token-budget.ts';

export const LOADING_CHECKS: Check[] = [loadBudget, tokenBudget];
