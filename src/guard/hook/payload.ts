import type { AgentId } from '../../model/agent-id.ts';
import { isJsonObject, type JsonObject } from '../../model/json.ts';
import type { ToolCall } from '../../model/tool-call.ts';
import { attempt } from '../world/read-file.ts';
import { callsOf } from './tools.ts';

/** Cursor's events that stand for one tool, and carry its arguments at the top level. */
const TOOL_BY_EVENT: Partial<Record<string, string>> = {
  beforeShellExecution: 'Shell',
  beforeReadFile: 'Read',
};

/** On Windows these run PowerShell, whatever they call the tool. */
const POWERSHELL_ON_WINDOWS: readonly AgentId[] = ['codex', 'gemini-cli', 'cursor'];

/** Undefined unless the input is a JSON object. */
export function parsePayload(input: string): JsonObject | undefined {
  const value = attempt((): unknown => JSON.parse(input.replace(/^\uFEFF/, '')));
  return isJsonObject(value) ? value : undefined;
}

/** Copilot and Cursor also run the entry that is registered for Claude Code, and each needs its own reply. */
export function senderOf(payload: JsonObject, registeredFor: AgentId | undefined): AgentId {
  if ('cursor_version' in payload) return 'cursor';
  if ('toolName' in payload) return 'copilot';
  if (payload.hook_event_name === 'BeforeTool') return 'gemini-cli';
  if ('turn_id' in payload) return 'codex';
  if (registeredFor !== undefined && registeredFor !== 'claude-code') return registeredFor;
  if ('tool' in payload) return 'opencode';
  return 'timestamp' in payload && !('permission_mode' in payload) ? 'copilot' : 'claude-code';
}

export function callsIn(payload: JsonObject, sender: AgentId, windows: boolean): ToolCall[] {
  const eventTool = TOOL_BY_EVENT[String(payload.hook_event_name)];
  const name = eventTool ?? payload.tool_name ?? payload.toolName ?? payload.tool;
  const given = eventTool ? payload : (payload.tool_input ?? payload.toolArgs ?? payload.input);
  // Some releases of Copilot and Cursor send the arguments as JSON inside a string.
  const input = (typeof given === 'string' && parsePayload(given)) || given;
  const roots: unknown[] = Array.isArray(payload.workspace_roots) ? payload.workspace_roots : [];
  const cwd =
    [payload.cwd, ...roots].find((path): path is string => typeof path === 'string' && path !== '') ?? '.';
  const shell = windows && POWERSHELL_ON_WINDOWS.includes(sender) ? 'powershell' : 'bash';
  return typeof name === 'string' ? callsOf({ name, input, cwd, shell }) : [];
}
