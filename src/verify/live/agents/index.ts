import type { AgentId } from '../../../model/agent-id.ts';
import { claudeCode } from './claude-code.ts';
import { codex } from './codex.ts';
import { copilot } from './copilot.ts';
import { geminiCli } from './gemini-cli.ts';
import type { LiveAgent } from './live-agent.ts';
import { opencode } from './opencode.ts';

/** Cursor does not start without an account. */
export type LiveAgentId = Exclude<AgentId, 'cursor'>;

export const LIVE_AGENTS: Record<LiveAgentId, LiveAgent> = {
  'claude-code': claudeCode,
  codex,
  'gemini-cli': geminiCli,
  copilot,
  opencode,
};
