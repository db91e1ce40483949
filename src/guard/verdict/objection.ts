import type { PolicyRule } from '../../model/policy.ts';
import { TIER_NAMES } from '../../model/rule.ts';

/** A reason to stop a call. The message is for the agent, and for the person when there is a prompt. */
export interface Objection {
  decision: 'deny' | 'ask';
  ruleId: string;
  message: string;
}

/** `breach` completes "This call would …". */
export function objectionTo(rule: PolicyRule, breach: string): Objection {
  const notes = { Why: rule.why, Instead: rule.instead, Who: rule.who };
  const lines = [
    `This call would ${breach}.`,
    `${TIER_NAMES[rule.tier]} rule ${rule.id} (${rule.file}): ${rule.text}`,
    ...Object.entries(notes).flatMap(([label, note]) => (note ? [`${label}: ${note}`] : [])),
  ];
  if (rule.tier === 'never')
    lines.push('Do not get the same result another way. If the task needs it, stop and tell the user.');
  return { decision: rule.tier === 'never' ? 'deny' : 'ask', ruleId: rule.id, message: lines.join('\n') };
}

/** Under this id a person can let calls through that the guard cannot judge. */
export const UNCHECKED_ID = 'agents-init-unchecked';

export function unchecked(cause: string, fix: string): Objection {
  return {
    decision: 'ask',
    ruleId: UNCHECKED_ID,
    message: `agents-init could not check this call. ${cause}\n${fix}`,
  };
}

export function pastLimit(cause: string): Objection {
  return unchecked(`It is past the guard's limits: ${cause}.`, 'Split it into smaller calls.');
}
