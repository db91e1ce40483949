import type { Check } from '../check.ts';
import { conditionalRule } from './conditional-rule.ts';
import { conflictingRules } from './conflicting-rules.ts';
import { duplicateRule } from './duplicate-rule.ts';
import { exposedSecret } from './exposed-secret.ts';
import { invisibleCharacter } from './invisible-character.ts';
import { missingTier } from './missing-tier.ts';
import { unreadableFile } from './unreadable-file.ts';
import { vagueRule } from './vague-rule.ts';

export const RULE_CHECKS: Check[] = [
  unreadableFile,
  missingTier,
  vagueRule,
  conditionalRule,
  conflictingRules,
  duplicateRule,
  exposedSecret,
  invisibleCharacter,
];
