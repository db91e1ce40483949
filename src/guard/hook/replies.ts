import type { AgentId } from '../../model/agent-id.ts';
import type { Objection } from '../verdict/objection.ts';

interface Dialect {
  /** It has a prompt that also holds, or refuses, when no one is there to answer. */
  canAsk: boolean;
  stop(decision: Objection['decision'], reason: string): object;
  /** Most agents take "allow" as leave to skip the user's own approval, so they are told nothing. */
  pass?: object;
}

const flat = (permissionDecision: string, permissionDecisionReason: string) => ({
  permissionDecision,
  permissionDecisionReason,
});
const nested = (decision: string, reason: string) => ({
  hookSpecificOutput: { hookEventName: 'PreToolUse', ...flat(decision, reason) },
});
const plain = (decision: string, reason: string) => ({ decision, reason });

export const DIALECTS: Record<AgentId, Dialect> = {
  'claude-code': { canAsk: true, stop: nested },
  // Told to ask, Codex runs the call.
  codex: { canAsk: false, stop: nested },
  // Told to ask, a headless Gemini CLI hangs.
  'gemini-cli': { canAsk: false, stop: plain },
  // The command line reads the flat keys, and VS Code the nested ones.
  copilot: {
    canAsk: true,
    stop: (decision, reason) => ({ ...flat(decision, reason), ...nested(decision, reason) }),
  },
  // When Cursor fails closed, silence counts as a failure.
  cursor: {
    canAsk: false,
    stop: (permission, reason) => ({ permission, user_message: reason, agent_message: reason }),
    pass: { permission: 'allow' },
  },
  opencode: { canAsk: false, stop: plain },
};
