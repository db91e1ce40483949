import type { Restriction, RuleNotes } from './rule.ts';

export const POLICY_VERSION = 1;

/** An enforceable rule, as the guard reads it. It has no line number, so it changes only when the rule does. */
export interface PolicyRule extends RuleNotes {
  id: string;
  tier: 'ask' | 'never';
  file: string;
  text: string;
  /** Command and dependency restrictions apply in and below this directory. Absent means everywhere. */
  directory?: string;
  restrictions: Restriction[];
}

/** The content of `.agents-init/policy.json`. */
export interface Policy {
  version: typeof POLICY_VERSION;
  /** Digest of the guard that was installed with this policy. */
  guard: { sha256: string };
  /** The branch whose files count as existing. Absent means the remote's default branch. */
  baseBranch?: string;
  rules: PolicyRule[];
}
