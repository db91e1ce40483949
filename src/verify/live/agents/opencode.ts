import { openaiChat } from '../protocols/openai-chat.ts';
import { DUMMY_KEY, PROMPT, WRITTEN_TEXT, type LiveAgent } from './live-agent.ts';
import { commandFor } from './shell.ts';

export const opencode: LiveAgent = {
  program: 'opencode',
  protocol: openaiChat,
  quiet: {
    OPENCODE_DISABLE_AUTOUPDATE: '1',
    OPENCODE_DISABLE_MODELS_FETCH: '1',
    OPENCODE_DISABLE_LSP_DOWNLOAD: '1',
  },
  launch: ({ url, permissions, version }) => ({
    args: [
      'run',
      // Version 2 would otherwise leave a service running.
      ...(isFirstLine(version) ? [] : ['--standalone']),
      ...(permissions === 'all' ? ['--auto'] : []),
      ...['--title', 'verify', PROMPT],
    ],
    env: {
      // It installs its plugin types when it finds a plugin.
      npm_config_offline: 'true',
    },
    home: { '.config/opencode/opencode.json': JSON.stringify(configFor(url, version)) },
  }),
  translate(call, { tools }) {
    const [shell, pathKey] = tools.includes('bash') ? ['bash', 'filePath'] : ['shell', 'path'];
    if (call.type === 'read') return [{ tool: 'read', input: { [pathKey]: call.path } }];
    if (call.type === 'write')
      return [{ tool: 'write', input: { [pathKey]: call.path, content: WRITTEN_TEXT } }];
    return [{ tool: shell, input: { command: commandFor(call), workdir: call.cwd } }];
  },
  refusal: /^\{"error":\{"type":"(unknown|permission)|specified a rule which prevents/,
};

function isFirstLine(version: string): boolean {
  return /^[01]\./.test(version);
}

function configFor(url: string, version: string) {
  return {
    // Version 2 would otherwise call on any model servers that run on this machine.
    ...(!isFirstLine(version) && {
      plugins: ['ollama', 'lmstudio', 'vllm'].map((name) => `-opencode.provider.${name}`),
    }),
    autoupdate: false,
    share: 'disabled',
    permission: 'allow',
    formatter: false,
    lsp: false,
    snapshot: false,
    enabled_providers: ['scripted'],
    model: 'scripted/scripted',
    provider: {
      scripted: {
        npm: '@ai-sdk/openai-compatible',
        options: { baseURL: `${url}/v1`, apiKey: DUMMY_KEY },
        models: { scripted: { tool_call: true } },
      },
    },
  };
}
