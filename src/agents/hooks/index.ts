import type { AgentId } from '../../model/agent-id.ts';
import { claudeCode } from './claude-code.ts';
import { codex } from './codex.ts';
import { copilot } from './copilot.ts';
import { cursor } from './cursor.ts';
import { geminiCli } from './gemini-cli.ts';
import { opencode } from './opencode.ts';
import type { HookProtocol } from './protocol.ts';

export const HOOK_PROTOCOLS: Record<AgentId, HookProtocol> = {
  'claude-code': claudeCode,
  codex,
  'gemini-cli': geminiCli,
  copilot,
  cursor,
  opencode,
};
