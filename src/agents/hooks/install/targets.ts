import type { AgentId } from '../../../model/agent-id.ts';
import { GUARD_PATH } from '../../../model/layout.ts';
import {
  GUARD_BY_GIT,
  jsonInstaller,
  TIMEOUT_SECONDS,
  unlessFailClosed,
  type Installer,
} from './installer.ts';
import { isSamePlugin, pluginText } from './opencode-plugin.ts';

export interface Target {
  file: string;
  perPackage?: boolean;
  trustStep?: string;
  installer: Installer;
}

export const TARGETS: Record<AgentId, Target> = {
  'claude-code': {
    file: '.claude/settings.json',
    perPackage: true,
    installer: jsonInstaller({
      event: 'PreToolUse',
      entry: (options) => ({
        matcher: 'Bash|PowerShell|Edit|Write|NotebookEdit|Read|Grep|mcp__.*',
        hooks: [
          {
            type: 'command',
            command: unlessFailClosed(
              `node ${options.guard ? `"\${CLAUDE_PROJECT_DIR}/${options.guard}"` : `"$(git -C "\${CLAUDE_PROJECT_DIR}" rev-parse --show-toplevel)/${GUARD_PATH}"`} --agent claude-code`,
              options,
            ),
            timeout: TIMEOUT_SECONDS,
            ...(options.failClosed && { onFailure: 'block' }),
          },
        ],
      }),
    }),
  },
  codex: {
    file: '.codex/hooks.json',
    trustStep:
      'Codex skips a hook in silence until each person has trusted the project and approved the hook: start `codex` here once and accept both dialogs.',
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
  },
  'gemini-cli': {
    file: '.gemini/settings.json',
    perPackage: true,
    trustStep:
      'Gemini CLI loads hooks only in a folder that each person has trusted; `--skip-trust` runs without them.',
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
  },
  copilot: {
    file: '.github/hooks/agents-init.json',
    trustStep:
      'GitHub Copilot skips hooks in silence until each person has trusted the folder: start `copilot` here once and accept.',
    installer: jsonInstaller({
      event: 'preToolUse',
      required: { version: 1 },
      entry: (options) => ({
        type: 'command',
        command: unlessFailClosed(`node ${GUARD_PATH} --agent copilot`, options),
        timeoutSec: TIMEOUT_SECONDS,
      }),
    }),
  },
  cursor: {
    file: '.cursor/hooks.json',
    trustStep: 'Cursor runs hooks only in a workspace that each person has trusted.',
    installer: jsonInstaller({
      event: 'preToolUse',
      required: { version: 1 },
      entry: ({ failClosed }) => ({
        command: `node ${GUARD_PATH} --agent cursor`,
        matcher: 'Shell|Write|Delete|Read|Grep|MCP:.*',
        timeout: TIMEOUT_SECONDS,
        ...(failClosed && { failClosed }),
      }),
    }),
  },
  opencode: {
    file: '.opencode/plugins/agents-init.js',
    installer: {
      add: (text, { failClosed }) =>
        isSamePlugin(text, pluginText(failClosed)) ? text : pluginText(failClosed),
      remove: () => '',
    },
  },
};
