import type { JsonObject } from '../../model/json.ts';
import { GUARD_PATH } from '../../model/layout.ts';
import { CLAUDE_SETTINGS, claudeMatches, DISABLE_ALL_HOOKS, readClaudeSettings } from './claude-settings.ts';
import {
  absolute,
  decided,
  NESTED_DENY,
  nestedReplyOf,
  NEW_TEXT,
  OLD_TEXT,
  replyOf,
  SESSION,
  undecided,
} from './dialect.ts';
import {
  jsonInstaller,
  TIMEOUT_SECONDS,
  unlessFailClosed,
  type InstallOptions,
} from './install/installer.ts';
import { withNativeDeny } from './native-deny/claude-code.ts';
import type { HookProtocol } from './protocol.ts';

const PROJECT = '${CLAUDE_PROJECT_DIR}';

export const claudeCode: HookProtocol = {
  file: CLAUDE_SETTINGS,
  installer: withNativeDeny(jsonInstaller({ event: 'PreToolUse', entry })),
  perPackage: true,
  offSwitch: DISABLE_ALL_HOOKS,
  prompts: true,
  variables: ['CLAUDE_PROJECT_DIR'],
  tools: ['Bash', 'PowerShell', 'Monitor', 'Read', 'Edit', 'Write', 'NotebookEdit', 'Grep', 'Glob'],

  read: readClaudeSettings,

  toolFor(call, scene) {
    if (call.type === 'shell')
      return { name: 'Bash', input: { command: call.command, description: NEW_TEXT } };
    if (call.type !== 'read' && call.type !== 'write') return undefined;
    const file_path = absolute(call.path, scene);
    if (call.type === 'read') return { name: 'Read', input: { file_path } };
    if (!scene.exists) return { name: 'Write', input: { file_path, content: NEW_TEXT } };
    return {
      name: 'Edit',
      input: { file_path, old_string: OLD_TEXT, new_string: NEW_TEXT, replace_all: false },
    };
  },

  selects: ({ matcher }, { name }) => claudeMatches(matcher, name),

  launch: ({ command, args }, { name, input }, { start, cwd }) => ({
    program: args ? command.replaceAll(PROJECT, () => start) : 'sh',
    args: args?.map((arg) => arg.replaceAll(PROJECT, () => start)) ?? ['-c', command],
    cwd,
    env: { CLAUDE_PROJECT_DIR: start, CLAUDECODE: '1' },
    payload: {
      session_id: SESSION,
      prompt_id: SESSION,
      cwd,
      permission_mode: 'default',
      hook_event_name: 'PreToolUse',
      tool_name: name,
      tool_input: input,
      tool_use_id: SESSION,
    },
  }),

  outcome(exit, hook) {
    if (exit.status === 2 || replyOf(exit).decision === 'block') return { decision: 'deny' };
    const { hookEventName, permissionDecision } = nestedReplyOf(exit);
    const outcome = hookEventName === 'PreToolUse' ? decided(permissionDecision) : undefined;
    return outcome ?? undecided(exit, NESTED_DENY, hook.failClosed);
  },
};

/** A `command` string without `args`, which Copilot would fail on. */
function entry(options: InstallOptions): JsonObject {
  const guard = options.guard
    ? `${PROJECT}/${options.guard}`
    : `$(git -C "${PROJECT}" rev-parse --show-toplevel)/${GUARD_PATH}`;
  const handler = {
    type: 'command',
    command: unlessFailClosed(`node "${guard}" --agent claude-code`, options),
    timeout: TIMEOUT_SECONDS,
    ...(options.failClosed && { onFailure: 'block' }),
  };
  return { matcher: 'Bash|PowerShell|Edit|Write|NotebookEdit|Read|Grep|mcp__.*', hooks: [handler] };
}
