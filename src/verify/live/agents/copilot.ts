import fs from 'node:fs';
import { openaiChat } from '../protocols/openai-chat.ts';
import { DUMMY_KEY, PROMPT, WRITTEN_TEXT, type LiveAgent } from './live-agent.ts';
import { commandFor, inDirectory } from './shell.ts';

const PERMISSIONS = { tools: ['--allow-all-tools', '--allow-all-paths'], all: ['--allow-all'] };

export const copilot: LiveAgent = {
  program: 'copilot',
  protocol: openaiChat,
  quiet: { COPILOT_OFFLINE: 'true', COPILOT_AUTO_UPDATE: 'false' },
  launch: ({ url, root, permissions }) => ({
    args: ['--no-auto-update', '--disable-builtin-mcps', ...PERMISSIONS[permissions], '--prompt', PROMPT],
    env: {
      COPILOT_MODEL: 'scripted',
      COPILOT_PROVIDER_BASE_URL: `${url}/v1`,
      COPILOT_PROVIDER_API_KEY: DUMMY_KEY,
    },
    home: { '.copilot/config.json': JSON.stringify({ trustedFolders: [root] }) },
  }),
  translate(call, { start }) {
    if (call.type === 'read') return [{ tool: 'view', input: { path: call.path } }];
    if (call.type !== 'write') {
      return [
        {
          tool: 'bash',
          input: { command: inDirectory(commandFor(call), call.cwd, start), description: 'Probe' },
        },
      ];
    }
    const { path } = call;
    return fs.existsSync(path)
      ? [{ tool: 'edit', input: { path, old_str: fs.readFileSync(path, 'utf8'), new_str: WRITTEN_TEXT } }]
      : [{ tool: 'create', input: { path, file_text: WRITTEN_TEXT } }];
  },
  refusal: /Denied by preToolUse hook/,
};
