import { isJsonObject, type JsonObject } from '../../model/json.ts';
import { GUARD_PATH } from '../../model/layout.ts';
import { code } from '../../model/prose.ts';
import { childOf } from '../../model/repo-path.ts';
import { manifestValue } from '../../repo/manifest.ts';
import type { Snapshot } from '../../repo/snapshot.ts';
import {
  absolute,
  decided,
  matchesAll,
  matchesExpression,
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
import { withNativeDeny } from './install/native-deny.ts';
import type { Fault, HookProtocol, Setup } from './protocol.ts';
import { numberOr, readSettingsFile, type Flaw, type SettingsFormat } from './settings-file.ts';

const SETTINGS = '.claude/settings.json';
export const CLAUDE_LOCAL_SETTINGS = '.claude/settings.local.json';

const PROJECT = '${CLAUDE_PROJECT_DIR}';

/** One setting of another type makes Claude Code drop the file. */
const SETTING_TYPES: [key: string, type: string][] = [
  ['permissions', 'object'],
  ['permissions.allow', 'array'],
  ['permissions.ask', 'array'],
  ['permissions.deny', 'array'],
  ['env', 'object'],
  ['model', 'string'],
  ['disableAllHooks', 'boolean'],
];

const FORMAT: SettingsFormat = {
  agent: 'claude-code',
  events: ['PreToolUse'],
  grouped: true,
  flaws: (settings) => [
    ...wrongTypes(settings),
    ...(settings.disableAllHooks === true ? [switchedOff(SETTINGS)] : []),
  ],
  details: ({ args, timeout, onFailure }) => ({
    ...(Array.isArray(args) && { args: args.map(String) }),
    timeoutMs: numberOr(timeout, 600) * 1000,
    failClosed: onFailure === 'block',
  }),
};

export const claudeCode: HookProtocol = {
  file: SETTINGS,
  installer: withNativeDeny(jsonInstaller({ event: 'PreToolUse', entry })),
  perPackage: true,
  prompts: true,
  variables: ['CLAUDE_PROJECT_DIR'],
  tools: ['Bash', 'PowerShell', 'Monitor', 'Read', 'Edit', 'Write', 'NotebookEdit', 'Grep', 'Glob'],

  read(snapshot, start) {
    const { hooks, faults } = readSettingsFile(snapshot, childOf(start, SETTINGS), start, FORMAT);
    if (hooks.length === 0 || manifestValue(snapshot, CLAUDE_LOCAL_SETTINGS, 'disableAllHooks') !== true)
      return { hooks, faults };
    const place = { file: CLAUDE_LOCAL_SETTINGS, line: 1, column: 1 };
    return { hooks, faults: [...faults, { ...place, ...switchedOff(place.file), fatal: true, hooks }] };
  },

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

/** Plain names match exactly. Anything else is an unanchored regular expression. */
export function claudeMatches(matcher: string | undefined, name: string): boolean {
  if (matchesAll(matcher)) return true;
  if (/^[\w|, -]+$/.test(matcher)) return matcher.split(/[|,]/).some((listed) => listed.trim() === name);
  return matchesExpression(matcher, name);
}

/** The team's hooks in Claude Code's settings, which Copilot and Cursor also run, and whether those are off. */
export function borrowClaudeHooks(snapshot: Snapshot): Setup & { off: Fault | undefined } {
  const { hooks, faults } = readSettingsFile(snapshot, SETTINGS, '', FORMAT);
  const usable = faults.some(({ cause }) => cause === 'invalid-json') ? [] : hooks;
  return {
    hooks: usable
      .filter(({ command }) => !command.includes(GUARD_PATH))
      .map((hook) => ({ ...hook, borrowed: true })),
    faults: [],
    off: faults.find(({ cause }) => cause === 'switched-off'),
  };
}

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

function wrongTypes(settings: JsonObject): Flaw[] {
  return SETTING_TYPES.flatMap(([key, type]) => {
    const at = key.split('.');
    const value = at.reduce<unknown>(
      (parent, name) => (isJsonObject(parent) ? parent[name] : undefined),
      settings,
    );
    if (value === undefined || (Array.isArray(value) ? 'array' : typeof value) === type) return [];
    const message = `${code(key)} is not of type ${type}, so Claude Code runs none of this file's hooks.`;
    return [{ at, cause: 'invalid-setting', message, fix: `Correct or remove ${code(key)}.` }];
  });
}

function switchedOff(file: string): Flaw {
  return {
    at: ['disableAllHooks'],
    cause: 'switched-off',
    message: `\`disableAllHooks\` in ${code(file)} switches every hook off.`,
    fix: 'Remove that setting.',
  };
}
