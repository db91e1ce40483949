import { BACKING_CHECKS } from './backing/index.ts';
import { CHANGE_CHECKS } from './changes/index.ts';
import type { Check } from './check.ts';
import { LOADING_CHECKS } from './loading/index.ts';
import { REFERENCE_CHECKS } from './references/index.ts';
import { RULE_CHECKS } from './rules/index.ts';

export const CHECKS: readonly Check[] = [
  ...LOADING_CHECKS,
  ...RULE_CHECKS,
  ...REFERENCE_CHECKS,
  ...BACKING_CHECKS,
  ...CHANGE_CHECKS,
];
