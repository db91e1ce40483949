import { AGENT_IDS, type AgentId } from '../model/agent-id.ts';
import type { Snapshot } from '../repo/snapshot.ts';

const SETTINGS: Record<AgentId, string[]> = {
  'claude-code': ['.claude/settings.json'],
  codex: ['.codex/hooks.json', '.codex/config.toml'],
  'gemini-cli': ['.gemini/settings.json'],
  copilot: ['.github/hooks'],
  cursor: ['.cursor/hooks.json'],
  opencode: ['opencode.json', 'opencode.jsonc', '.opencode/plugins', '.opencode/plugin'],
};

/** The agents whose settings are in the repository, or else Claude Code. */
export function agentsInUse(snapshot: Snapshot): AgentId[] {
  const found = AGENT_IDS.filter((agent) => SETTINGS[agent].some((path) => snapshot.exists(path)));
  return found.length > 0 ? found : ['claude-code'];
}
