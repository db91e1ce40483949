import type { AgentId } from '../../model/agent-id.ts';
import { isJsonObject, type JsonObject } from '../../model/json.ts';
import type { ToolCall } from '../../model/tool-call.ts';
import { LimitError, MAX_INPUT_BYTES } from '../limits.ts';
import { parseBoundedObject } from '../bounded-json.ts';
import { pastLimit, unchecked, type Objection } from '../verdict/objection.ts';
import { callsOf } from './tools.ts';

/** Cursor's events that stand for one tool, and carry its arguments at the top level. */
const TOOL_BY_EVENT: Partial<Record<string, string>> = {
  beforeShellExecution: 'Shell',
  beforeReadFile: 'Read',
};

/** On Windows these run PowerShell, whatever they call the tool. */
const POWERSHELL_ON_WINDOWS: readonly AgentId[] = ['codex', 'gemini-cli', 'cursor'];

type Reading = { payload: JsonObject; refusal?: never } | { payload?: never; refusal: Objection };

export function readPayload(input: string): Reading {
  if (Buffer.byteLength(input) >= MAX_INPUT_BYTES) return { refusal: pastLimit('it is too long') };
  try {
    const payload = parseBoundedObject(input);
    if (payload) return { payload };
  } catch (error) {
    if (error instanceof LimitError) return { refusal: pastLimit(error.message) };
    throw error;
  }
  return {
    refusal: unchecked(
      "The hook's input is not a JSON object.",
      'Run `npx agents-init verify` to test the hook.',
    ),
  };
}

/** Copilot and Cursor also run the entry that is registered for Claude Code, and each needs its own reply. */
export function senderOf(payload: JsonObject, registeredFor: AgentId | undefined): AgentId {
  if ('cursor_version' in payload) return 'cursor';
  if ('toolName' in payload) return 'copilot';
  if (payload.hook_event_name === 'BeforeTool') return 'gemini-cli';
  if ('turn_id' in payload) return 'codex';
  if (registeredFor !== undefined && registeredFor !== 'claude-code') return registeredFor;
  if ('input' in payload || 'resources' in payload) return 'opencode';
  return 'timestamp' in payload && !('permission_mode' in payload) ? 'copilot' : 'claude-code';
}

export function callsIn(payload: JsonObject, sender: AgentId, windows: boolean): ToolCall[] {
  const roots: unknown[] = Array.isArray(payload.workspace_roots) ? payload.workspace_roots : [];
  const cwd =
    [payload.cwd, ...roots].find((path): path is string => typeof path === 'string' && path !== '') ?? '.';
  const shell = windows && POWERSHELL_ON_WINDOWS.includes(sender) ? 'powershell' : 'bash';
  return toolsIn(payload).flatMap(([name, given]) => {
    // Some releases of Copilot and Cursor send the arguments as JSON inside a string.
    const input = (typeof given === 'string' && parseBoundedObject(given)) || given;
    return typeof name === 'string' ? callsOf({ name, input, cwd, shell }) : [];
  });
}

function toolsIn(payload: JsonObject): [name: unknown, input: unknown][] {
  const { input, output, action, resources } = payload;
  const eventTool = TOOL_BY_EVENT[String(payload.hook_event_name)];
  if (eventTool) return [[eventTool, payload]];
  // opencode's own events: the two arguments of version 1, and a request for permission in version 2.
  if (isJsonObject(input) && isJsonObject(output)) return [[input.tool, output.args]];
  if (Array.isArray(resources))
    return resources.map((resource: unknown) => [action, { command: resource, path: resource }]);
  return [
    [payload.tool_name ?? payload.toolName ?? payload.tool, payload.tool_input ?? payload.toolArgs ?? input],
  ];
}
