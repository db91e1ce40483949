import path from 'node:path';
import { isJsonObject } from '../../model/json.ts';
import { code } from '../../model/prose.ts';
import { childOf } from '../../model/repo-path.ts';
import { shellWord } from '../../model/shell-word.ts';
import { manifestStrings } from '../../repo/manifest.ts';
import type { Snapshot } from '../../repo/snapshot.ts';
import {
  absolute,
  matchesAll,
  matchesExpression,
  NEW_TEXT,
  OLD_TEXT,
  replyOf,
  SESSION,
  undecided,
} from './dialect.ts';
import { GUARD_BY_GIT, jsonInstaller, TIMEOUT_SECONDS, unlessFailClosed } from './install/installer.ts';
import type { Fault, Hook, HookProtocol, Setup, Switch } from './protocol.ts';
import { isGuard } from './scripts.ts';
import type { SettingsFormat } from './settings-entries.ts';
import { readSettingsFile, unlessSwitchedOff } from './settings-file.ts';

const SETTINGS = '.gemini/settings.json';
const VARIABLES = ['GEMINI_PROJECT_DIR', 'GEMINI_CWD', 'CLAUDE_PROJECT_DIR'];

const POLICIES = '.gemini/policies';

const OFF_SWITCH: Switch = { keys: ['hooksConfig', 'enabled'], off: false };

const FORMAT: SettingsFormat = {
  agent: 'gemini-cli',
  events: ['BeforeTool'],
  grouped: true,
  allowsComments: true,
  needsPlainUtf8: true,
  timeout: { key: 'timeout', unitMs: 1, defaultMs: 60_000 },
  details: () => ({ failClosed: false }),
};

export const geminiCli: HookProtocol = {
  file: SETTINGS,
  needsPlainUtf8: FORMAT.needsPlainUtf8,
  installer: jsonInstaller({
    event: 'BeforeTool',
    entry: (options) => ({
      matcher: '^(run_shell_command|write_file|replace|read_file|read_many_files|grep_search|mcp_.*)$',
      hooks: [
        {
          type: 'command',
          command: unlessFailClosed(`node ${options.guard ?? GUARD_BY_GIT} --agent gemini-cli`, options),
          timeout: TIMEOUT_SECONDS * 1000,
        },
      ],
    }),
  }),
  perPackage: true,
  offSwitch: OFF_SWITCH,
  // Its prompt hangs a headless run, and a hook cannot tell that it is in one.
  prompts: false,
  trustStep:
    'Gemini CLI loads hooks only in a folder that each person has trusted; `--skip-trust` runs without them.',
  variables: VARIABLES,
  tools: [
    'run_shell_command',
    'write_file',
    'replace',
    'read_file',
    'read_many_files',
    'grep_search',
    'glob',
  ],

  read: readGeminiSettings,

  toolFor(call, scene) {
    if (call.type === 'shell') {
      const dir_path = path.relative(scene.start, scene.cwd);
      return { name: 'run_shell_command', input: { command: call.command, ...(dir_path && { dir_path }) } };
    }
    if (call.type !== 'read' && call.type !== 'write') return undefined;
    const file_path = absolute(call.path, scene);
    if (call.type === 'read') return { name: 'read_file', input: { file_path } };
    if (!scene.exists) return { name: 'write_file', input: { file_path, content: NEW_TEXT } };
    return {
      name: 'replace',
      input: { file_path, instruction: NEW_TEXT, old_string: OLD_TEXT, new_string: NEW_TEXT },
    };
  },

  selects: ({ matcher }, { name }) => matchesAll(matcher) || matchesExpression(matcher, name),

  launch: ({ command }, { name, input }, { start }) => ({
    program: 'bash',
    // It pastes the value into the command, quoted where a shell needs that.
    args: ['-c', command.replace(/\$(GEMINI|CLAUDE)_PROJECT_DIR/g, () => shellWord(start))],
    cwd: start,
    env: Object.fromEntries(VARIABLES.map((variable) => [variable, start])),
    payload: {
      session_id: SESSION,
      cwd: start,
      hook_event_name: 'BeforeTool',
      timestamp: new Date().toISOString(),
      tool_name: name,
      tool_input: input,
    },
  }),

  outcome(exit) {
    const { decision } = replyOf(exit);
    if (decision === 'deny' || decision === 'block') return { decision: 'deny' };
    if (decision === 'ask') return { decision };
    const complains = (exit.status ?? 0) >= 2 && exit.stdout.trim() === '' && exit.stderr.trim() !== '';
    if (complains) return { decision: 'deny', failed: exit.status !== 2 };
    return undecided(exit, '{"decision":"deny","reason":"…"}', false);
  },
};

function readGeminiSettings(snapshot: Snapshot, start: string): Setup {
  const file = childOf(start, SETTINGS);
  const setup = readSettingsFile(snapshot, file, start, FORMAT);
  const { hooks, faults } = unlessSwitchedOff(setup, snapshot, [file], OFF_SWITCH);
  const disabled = manifestStrings(snapshot, file, 'hooksConfig', 'disabled');
  // A team may keep a hook of its own switched off on purpose.
  const disabledGuards = hooks.filter((hook) => isGuard(hook) && disabled.includes(nameOfHook(hook)));
  const namesPolicies = manifestStrings(snapshot, file, 'policyPaths').length > 0;
  const policies = start === '' && !namesPolicies ? ignoredPolicies(snapshot) : [];
  return { hooks, faults: [...faults, ...disabledGuards.map(disabledFault), ...policies] };
}

function nameOfHook({ definition, command }: Hook): string {
  return isJsonObject(definition) && typeof definition.name === 'string' ? definition.name : command;
}

function disabledFault(hook: Hook): Fault {
  const { file, line, column } = hook;
  const message = '`hooksConfig.disabled` lists the guard, so Gemini CLI does not run it.';
  const fix = 'Take it out of that list.';
  return { file, line, column, cause: 'switched-off', message, fix, fatal: true, hooks: [hook] };
}

function ignoredPolicies(snapshot: Snapshot): Fault[] {
  return snapshot
    .filesUnder(POLICIES)
    .filter((file) => file.endsWith('.toml') && /^decision\s*=\s*["']deny/m.test(snapshot.text(file) ?? ''))
    .map((file) => ({
      file,
      line: 1,
      column: 1,
      cause: 'ineffective-deny',
      message: `Gemini CLI does not read a project's ${code(POLICIES)}, so these rules stop nothing unless it is started with \`--policy\`.`,
      fix: 'Write them as Never rules in AGENTS.md, and run `agents-init sync`.',
      fatal: false,
      hooks: [],
    }));
}
