import type { PolicyRule } from '../model/policy.ts';
import type { Rule } from '../model/rule.ts';
import type { Snapshot } from '../repo/snapshot.ts';

/** The enforceable rules, with their paths resolved from the root. */
export const compileRules: (rules: readonly Rule[], snapshot: Snapshot) => PolicyRule[] = () => [];
