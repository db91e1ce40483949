import path from 'node:path';
import { isJsonObject } from '../../model/json.ts';
import { GUARD_PATH } from '../../model/layout.ts';
import {
  borrowClaudeHooks,
  CLAUDE_LOCAL_SETTINGS,
  CLAUDE_SETTINGS,
  claudeMatches,
  DISABLE_ALL_HOOKS,
} from './claude-settings.ts';
import {
  absolute,
  decided,
  matchesExpression,
  nestedReplyOf,
  NEW_TEXT,
  OLD_TEXT,
  replyOf,
  SESSION,
  undecided,
} from './dialect.ts';
import { jsonInstaller, TIMEOUT_SECONDS, unlessFailClosed } from './install/installer.ts';
import type { HookProtocol } from './protocol.ts';
import type { Flaw, SettingsFormat } from './settings-entries.ts';
import { mergeSetups, readSettingsFile, unlessSwitchedOff } from './settings-file.ts';

const DIRECTORY = '.github/hooks';
const NATIVE_EVENT = 'preToolUse';

/** `disableAllHooks` in any of these also reaches the hooks in `DIRECTORY`. */
const SETTINGS = ['.github/copilot/settings.json', CLAUDE_SETTINGS, CLAUDE_LOCAL_SETTINGS];

const UNKNOWN_VERSION: Flaw = {
  at: ['version'],
  cause: 'invalid-setting',
  message: 'GitHub Copilot skips a hooks file whose `version` is not 1.',
  fix: 'Write `"version": 1`.',
};

/** Under `PreToolUse`, a tool gets Claude Code's name and keeps Copilot's arguments. */
const CLAUDE_NAMES: Record<string, string> = {
  bash: 'Bash',
  powershell: 'Bash',
  create: 'Write',
  edit: 'Edit',
  apply_patch: 'Edit',
  view: 'Read',
  grep: 'Grep',
};

const FORMAT: SettingsFormat = {
  agent: 'copilot',
  events: [NATIVE_EVENT, 'PreToolUse'],
  grouped: false,
  needsPlainUtf8: true,
  timeout: { key: 'timeoutSec', unitMs: 1000, defaultMs: 30_000, mustBeNumber: true },
  flaws: ({ version = 1 }) => (version === 1 ? [] : [UNKNOWN_VERSION]),
  details: ({ bash, exec, args, cwd, env }) => ({
    ...(typeof bash === 'string' && { command: bash }),
    ...(typeof exec === 'string' && { command: exec, args: Array.isArray(args) ? args.map(String) : [] }),
    ...(typeof cwd === 'string' && { cwd }),
    ...(isJsonObject(env) && {
      env: Object.fromEntries(Object.entries(env).map(([name, value]) => [name, String(value)])),
    }),
    failClosed: true,
  }),
};

export const copilot: HookProtocol = {
  file: `${DIRECTORY}/agents-init.json`,
  needsPlainUtf8: FORMAT.needsPlainUtf8,
  installer: jsonInstaller({
    event: NATIVE_EVENT,
    required: { version: 1 },
    // No matcher, since its MCP tools have no common prefix.
    entry: (options) => ({
      type: 'command',
      command: unlessFailClosed(`node ${GUARD_PATH} --agent copilot`, options),
      timeoutSec: TIMEOUT_SECONDS,
    }),
  }),
  prompts: true,
  trustStep:
    'GitHub Copilot skips hooks in silence until each person has trusted the folder: start `copilot` here once and accept.',
  variables: ['COPILOT_PROJECT_DIR', 'CLAUDE_PROJECT_DIR'],
  tools: Object.keys(CLAUDE_NAMES),

  read(snapshot) {
    const listed = snapshot.namesIn(DIRECTORY).map((name) => `${DIRECTORY}/${name}`);
    const files = [...new Set([...listed, this.file])].filter((file) => file.endsWith('.json'));
    const setups = files.map((file) =>
      unlessSwitchedOff(readSettingsFile(snapshot, file, '', FORMAT), snapshot, [file], DISABLE_ALL_HOOKS),
    );
    const all = mergeSetups([...setups, borrowClaudeHooks(snapshot)]);
    return unlessSwitchedOff(all, snapshot, SETTINGS, DISABLE_ALL_HOOKS);
  },

  toolFor(call, scene) {
    if (call.type === 'shell')
      return { name: 'bash', input: { command: call.command, description: NEW_TEXT } };
    if (call.type === 'patch') return { name: 'apply_patch', input: call.text };
    if (call.type === 'delete') return undefined;
    const file = absolute(call.path, scene);
    if (call.type === 'read') return { name: 'view', input: { path: file } };
    if (!scene.exists) return { name: 'create', input: { path: file, file_text: NEW_TEXT } };
    return { name: 'edit', input: { path: file, old_str: OLD_TEXT, new_str: NEW_TEXT } };
  },

  selects({ event, matcher }, { name }) {
    if (event === NATIVE_EVENT) return !matcher || matchesExpression(`^(?:${matcher})$`, name);
    return claudeMatches(matcher, name) || claudeMatches(matcher, CLAUDE_NAMES[name] ?? name);
  },

  launch(hook, { name, input }, { root, cwd }) {
    // It ignores the `args` of an entry in Claude Code's settings.
    const args = hook.borrowed ? undefined : hook.args;
    const now = new Date();
    return {
      program: args ? hook.command : 'bash',
      args: args ?? ['-c', hook.command],
      cwd: path.resolve(root, hook.cwd ?? ''),
      env: { ...hook.env, COPILOT_PROJECT_DIR: root, CLAUDE_PROJECT_DIR: root, COPILOT_CLI: '1' },
      payload:
        hook.event === NATIVE_EVENT
          ? { sessionId: SESSION, timestamp: now.getTime(), cwd, toolName: name, toolArgs: input }
          : {
              hook_event_name: 'PreToolUse',
              session_id: SESSION,
              timestamp: now.toISOString(),
              cwd,
              tool_name: CLAUDE_NAMES[name],
              tool_input: input,
            },
    };
  },

  outcome(exit, { event }) {
    if (exit.status === 2) return { decision: 'deny' };
    const nested = event === NATIVE_EVENT ? undefined : nestedReplyOf(exit).permissionDecision;
    const denial = '{"permissionDecision":"deny","permissionDecisionReason":"…"}';
    return decided(replyOf(exit).permissionDecision ?? nested) ?? undecided(exit, denial, !exit.timedOut);
  },
};
