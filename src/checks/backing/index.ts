import type { Check } from '../check.ts';
import { hookInactive } from './hook-inactive.ts';
import { unbackedRule } from './unbacked-rule.ts';

export const BACKING_CHECKS: Check[] = [unbackedRule, hookInactive];
