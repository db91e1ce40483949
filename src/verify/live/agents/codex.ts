import { stringify } from 'smol-toml';
import { openaiResponses } from '../protocols/openai-responses.ts';
import type { NativeCall } from '../protocols/protocol.ts';
import { DUMMY_KEY, PROMPT, WRITTEN_TEXT, type Launch, type LiveAgent } from './live-agent.ts';
import { commandFor } from './shell.ts';

const PERMISSIONS = {
  tools: ['--sandbox', 'danger-full-access'],
  all: ['--dangerously-bypass-approvals-and-sandbox'],
};

export const codex: LiveAgent = {
  program: 'codex',
  protocol: openaiResponses,
  // Its switches are in its config.
  quiet: {},
  launch: (launch) => ({
    // The scratch home has reviewed no hook.
    args: ['exec', '--dangerously-bypass-hook-trust', ...PERMISSIONS[launch.permissions], PROMPT],
    env: { SCRIPTED_KEY: DUMMY_KEY },
    home: { '.codex/config.toml': stringify(configFor(launch)) },
  }),
  translate(call, { tools }) {
    const native =
      call.type === 'write' || call.type === 'patch'
        ? { tool: 'apply_patch', input: call.type === 'patch' ? call.text : patchThatWrites(call.path) }
        : { tool: 'exec_command', input: { cmd: commandFor(call), workdir: call.cwd, login: false } };
    return [tools.includes(native.tool) ? native : throughScript(native)];
  },
  caution: /Rejected\(|patch rejected/,
  refusal: /blocked by PreToolUse hook/,
};

function configFor({ url, root }: Launch) {
  const provider = {
    name: 'scripted',
    base_url: `${url}/v1`,
    env_key: 'SCRIPTED_KEY',
    wire_api: 'responses',
  };
  return {
    model_provider: 'scripted',
    model_providers: { scripted: { ...provider, request_max_retries: 0, stream_max_retries: 0 } },
    check_for_update_on_startup: false,
    features: { plugins: false },
    analytics: { enabled: false },
    feedback: { enabled: false },
    projects: { [root]: { trust_level: 'trusted' } },
  };
}

function patchThatWrites(file: string): string {
  return `*** Begin Patch\n*** Add File: ${file}\n+${WRITTEN_TEXT}*** End Patch\n`;
}

/** Most models call Codex's tools from inside its JavaScript tool. */
function throughScript({ tool, input }: NativeCall): NativeCall {
  return { tool: 'exec', input: `text(await tools.${tool}(${JSON.stringify(input)}));` };
}
