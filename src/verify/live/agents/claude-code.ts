import fs from 'node:fs';
import { anthropicMessages } from '../protocols/anthropic-messages.ts';
import { DUMMY_KEY, PROMPT, WRITTEN_TEXT, type LiveAgent } from './live-agent.ts';
import { commandFor, inDirectory } from './shell.ts';

const PERMISSIONS = {
  tools: ['--permission-mode', 'default', '--allowedTools', 'Bash,Read,Edit,Write'],
  all: ['--dangerously-skip-permissions'],
};

export const claudeCode: LiveAgent = {
  program: 'claude',
  protocol: anthropicMessages,
  keepsChecksForRoot: true,
  quiet: {
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
    DISABLE_TELEMETRY: '1',
    DISABLE_ERROR_REPORTING: '1',
    DISABLE_AUTOUPDATER: '1',
  },
  launch: ({ url, permissions }) => ({
    args: [PROMPT, '--print', '--strict-mcp-config', ...PERMISSIONS[permissions]],
    env: {
      ANTHROPIC_BASE_URL: url,
      ANTHROPIC_API_KEY: DUMMY_KEY,
      CLAUDE_CODE_MAX_RETRIES: '0',
    },
    home: {},
  }),
  translate(call, { start }) {
    if (call.type === 'read') return [{ tool: 'Read', input: { file_path: call.path } }];
    if (call.type !== 'write') {
      return [{ tool: 'Bash', input: { command: inDirectory(commandFor(call), call.cwd, start) } }];
    }
    const write = { tool: 'Write', input: { file_path: call.path, content: WRITTEN_TEXT } };
    // It will not overwrite a file that it has not read.
    return fs.existsSync(call.path)
      ? [{ tool: 'Read', input: { file_path: call.path, limit: 1 } }, write]
      : [write];
  },
  caution: /Claude requested permissions|requires? (explicit )?approval/,
  refusal: /PreToolUse:\w+ hook|denied by your permission settings|Permission to use .* has been denied/s,
};
