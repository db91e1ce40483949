import path from 'node:path';
import { isJsonObject } from '../../model/json.ts';
import { code } from '../../model/prose.ts';
import { childOf } from '../../model/repo-path.ts';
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
import type { HookProtocol } from './protocol.ts';
import { numberOr, readSettingsFile, type Flaw, type SettingsFormat } from './settings-file.ts';

const SETTINGS = '.gemini/settings.json';
const VARIABLES = ['GEMINI_PROJECT_DIR', 'GEMINI_CWD', 'CLAUDE_PROJECT_DIR'];

const SWITCHED_OFF: Flaw = {
  at: ['hooksConfig', 'enabled'],
  cause: 'switched-off',
  message: `\`hooksConfig.enabled\` in ${code(SETTINGS)} switches every hook off.`,
  fix: 'Remove that setting.',
};

const FORMAT: SettingsFormat = {
  agent: 'gemini-cli',
  events: ['BeforeTool'],
  grouped: true,
  allowsComments: true,
  needsPlainUtf8: true,
  flaws: ({ hooksConfig }) =>
    isJsonObject(hooksConfig) && hooksConfig.enabled === false ? [SWITCHED_OFF] : [],
  details: ({ timeout }) => ({ timeoutMs: numberOr(timeout, 60_000), failClosed: false }),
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

  read: (snapshot, start) => readSettingsFile(snapshot, childOf(start, SETTINGS), start, FORMAT),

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
    args: ['-c', command.replace(/\$(GEMINI|CLAUDE)_PROJECT_DIR/g, () => quoted(start))],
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

/** Gemini CLI pastes the value into the command, quoted where a shell needs that. */
function quoted(value: string): string {
  return /^[\w./-]+$/.test(value) ? value : `'${value.replaceAll("'", "'\\''")}'`;
}
