import type { Check } from '../check.ts';
import { loadBudget } from './load-budget.ts';
import { notLoaded } from './not-loaded.ts';
import { skillMetadata } from './skill-metadata.ts';
import { skillReference } from './skill-reference.ts';
import { tokenBudget } from './token-budget.ts';

export const LOADING_CHECKS: Check[] = [loadBudget, tokenBudget, notLoaded, skillMetadata, skillReference];
