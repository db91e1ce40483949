import path from 'node:path';
import { geminiContent } from '../protocols/gemini-content.ts';
import { DUMMY_KEY, PROMPT, WRITTEN_TEXT, type LiveAgent } from './live-agent.ts';
import { commandFor, inDirectory } from './shell.ts';

const PERMISSIONS = {
  tools: ['--approval-mode', 'auto_edit', '--allowed-tools', 'run_shell_command'],
  all: ['--approval-mode', 'yolo'],
};

const SETTINGS = {
  security: { auth: { selectedType: 'gemini-api-key' } },
  general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
  privacy: { usageStatisticsEnabled: false },
  telemetry: { enabled: false },
  model: { disableLoopDetection: true },
  tools: { useRipgrep: false },
};

export const geminiCli: LiveAgent = {
  program: 'gemini',
  protocol: geminiContent,
  quiet: { GEMINI_TELEMETRY_ENABLED: 'false', GEMINI_CLI_NO_RELAUNCH: 'true' },
  launch: ({ url, root, permissions }) => ({
    args: ['--model', 'gemini-2.5-pro', ...PERMISSIONS[permissions], '--prompt', PROMPT],
    env: { GOOGLE_GEMINI_BASE_URL: url, GEMINI_API_KEY: DUMMY_KEY },
    home: {
      '.gemini/settings.json': JSON.stringify(SETTINGS),
      '.gemini/trustedFolders.json': JSON.stringify({ [root]: 'TRUST_FOLDER' }),
    },
  }),
  translate(call, { start }) {
    // Its tools reject a path outside the start directory before any hook runs. Its shell does not.
    const reaches = (file: string) => !path.relative(start, file).startsWith('..');
    if (call.type === 'read' && reaches(call.path))
      return [{ tool: 'read_file', input: { file_path: call.path } }];
    if (call.type === 'write' && reaches(call.path))
      return [{ tool: 'write_file', input: { file_path: call.path, content: WRITTEN_TEXT } }];
    const directory = reaches(call.cwd) ? call.cwd : start;
    const command = inDirectory(commandFor(call), call.cwd, directory);
    return [{ tool: 'run_shell_command', input: { command, dir_path: directory } }];
  },
  caution: /Path not in workspace|ignored by configured ignore patterns/,
  refusal: /Tool execution blocked/,
};
