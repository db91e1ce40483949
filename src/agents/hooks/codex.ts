import { isJsonObject } from '../../model/json.ts';
import { code } from '../../model/prose.ts';
import { chainTo, childOf } from '../../model/repo-path.ts';
import { manifestValue } from '../../repo/manifest.ts';
import type { Snapshot } from '../../repo/snapshot.ts';
import { positionAt } from '../../repo/text.ts';
import {
  matchesAll,
  matchesExpression,
  NESTED_DENY,
  nestedReplyOf,
  replyOf,
  SESSION,
  undecided,
} from './dialect.ts';
import { GUARD_BY_GIT, jsonInstaller, TIMEOUT_SECONDS } from './install/installer.ts';
import type { Exit, HookProtocol, Setup, Switch } from './protocol.ts';
import { readSettings, type SettingsFormat } from './settings-entries.ts';
import { mergeSetups, NO_HOOKS, readSettingsFile, unlessSwitchedOff } from './settings-file.ts';

const HOOKS = '.codex/hooks.json';
const CONFIG = '.codex/config.toml';

const OFF_SWITCH: Switch = { keys: ['features', 'hooks'], off: false };
const OLDER_OFF_SWITCH: Switch = { keys: ['features', 'codex_hooks'], off: false };

/** Any other key in a reply makes Codex ignore it. */
const REPLY_KEYS = [
  'hookSpecificOutput',
  'decision',
  'reason',
  'continue',
  'stopReason',
  'suppressOutput',
  'systemMessage',
];
const NESTED_KEYS = ['hookEventName', 'permissionDecision', 'permissionDecisionReason', 'additionalContext'];

const TOML_FORMAT: SettingsFormat = {
  agent: 'codex',
  events: ['PreToolUse'],
  grouped: true,
  timeout: { key: 'timeout', unitMs: 1000, defaultMs: 600_000, mustBeNumber: true },
  details: ({ onFailure }) => ({ failClosed: onFailure === 'block' }),
};

const JSON_FORMAT: SettingsFormat = {
  ...TOML_FORMAT,
  needsPlainUtf8: true,
  dropsAll: { for: ['mistyped'], otherEvents: ['PostToolUse', 'SessionStart', 'UserPromptSubmit', 'Stop'] },
  flaws: (settings) =>
    Object.keys(settings)
      .filter((key) => key !== 'hooks' && key !== 'description')
      .map((key) => ({
        at: [key],
        cause: 'invalid-setting',
        message: `Codex discards all of ${code(HOOKS)} because of the key ${code(key)}.`,
        fix: 'Remove it. Only `hooks` and `description` are allowed at the top.',
      })),
};

export const codex: HookProtocol = {
  file: HOOKS,
  needsPlainUtf8: JSON_FORMAT.needsPlainUtf8,
  installer: jsonInstaller({
    event: 'PreToolUse',
    entry: ({ failClosed }) => ({
      matcher: '^(Bash|apply_patch|view_image|mcp__.*)$',
      hooks: [
        {
          type: 'command',
          command: `node ${GUARD_BY_GIT} --agent codex`,
          timeout: TIMEOUT_SECONDS,
          ...(failClosed && { onFailure: 'block' }),
        },
      ],
    }),
  }),
  readsNested: true,
  offSwitch: OFF_SWITCH,
  prompts: false,
  trustStep:
    'Codex skips a hook in silence until each person has trusted the project and approved the hook: start `codex` here once and accept both dialogs.',
  variables: [],
  tools: ['Bash', 'apply_patch', 'view_image', 'spawn_agent'],

  read(snapshot, start) {
    const setup = mergeSetups(
      chainTo(start).flatMap((directory) => [
        readSettingsFile(snapshot, childOf(directory, HOOKS), directory, JSON_FORMAT),
        readConfig(snapshot, directory),
      ]),
    );
    return [OFF_SWITCH, OLDER_OFF_SWITCH].reduce(
      (rest, one) => unlessSwitchedOff(rest, snapshot, [CONFIG], one),
      setup,
    );
  },

  toolFor(call) {
    if (call.type === 'shell') return { name: 'Bash', input: { command: call.command } };
    return call.type === 'patch' ? { name: 'apply_patch', input: { command: call.text } } : undefined;
  },

  selects({ matcher }, { name }) {
    if (matchesAll(matcher)) return true;
    const names = name === 'apply_patch' ? [name, 'Edit', 'Write'] : [name];
    const isList = /^[\w|]+$/.test(matcher);
    return names.some((alias) =>
      isList ? matcher.split('|').includes(alias) : matchesExpression(matcher, alias),
    );
  },

  launch: ({ command }, { name, input }, { start, cwd }) => ({
    program: 'bash',
    args: ['-c', command],
    cwd: start,
    env: {},
    payload: {
      session_id: SESSION,
      turn_id: SESSION,
      cwd,
      permission_mode: 'default',
      hook_event_name: 'PreToolUse',
      tool_name: name,
      tool_input: input,
      tool_use_id: SESSION,
    },
  }),

  outcome(exit, { failClosed }) {
    if (denies(exit)) return { decision: 'deny' };
    // Codex counts `ask`, `allow` and every malformed decision as a failure of the hook.
    if (failClosed && nestedReplyOf(exit).permissionDecision !== undefined)
      return { decision: 'deny', failed: true };
    return undecided(exit, NESTED_DENY, failClosed);
  },
};

function denies(exit: Exit): boolean {
  if (exit.status !== 0) return exit.status === 2 && exit.stderr.trim() !== '';
  const [reply, nested] = [replyOf(exit), nestedReplyOf(exit)];
  const hasOnly = (object: object, keys: string[]) => Object.keys(object).every((key) => keys.includes(key));
  if (!hasOnly(reply, REPLY_KEYS) || !hasOnly(nested, NESTED_KEYS)) return false;
  if (reply.decision === 'block') return Boolean(reply.reason);
  return (
    nested.hookEventName === 'PreToolUse' &&
    nested.permissionDecision === 'deny' &&
    Boolean(nested.permissionDecisionReason)
  );
}

function readConfig(snapshot: Snapshot, directory: string): Setup {
  const file = childOf(directory, CONFIG);
  const settings = manifestValue(snapshot, file);
  if (!isJsonObject(settings)) return NO_HOOKS;
  // The parser keeps no positions.
  const text = snapshot.text(file) ?? '';
  const place = { file, ...positionAt(text, /^\[+hooks/m.exec(text)?.index ?? 0) };
  return readSettings({ file, directory, settings, format: TOML_FORMAT, placeOf: () => place });
}
