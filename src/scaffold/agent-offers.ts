import { AGENT_IDS, type AgentId } from '../model/agent-id.ts';
import { CONFIG_PATH } from '../model/layout.ts';
import type { Project } from '../project/project.ts';

/** Wider than the settings that lint goes by: a team that only wrote instructions for an agent uses it too. */
const SIGNS: Record<AgentId, string[]> = {
  'claude-code': ['CLAUDE.md', '.claude'],
  codex: ['.codex', 'AGENTS.override.md'],
  'gemini-cli': ['GEMINI.md', '.gemini/settings.json'],
  copilot: ['.github/copilot-instructions.md', '.github/instructions', '.github/hooks'],
  cursor: ['.cursor', '.cursorrules'],
  opencode: ['opencode.json', 'opencode.jsonc', '.opencode'],
};

export interface AgentOffer {
  id: AgentId;
  /** The files that show it is in use. */
  signs: string[];
  accepted: boolean;
}

export function agentOffers({ snapshot, config }: Project): AgentOffer[] {
  const found = AGENT_IDS.map((id) => ({ id, signs: SIGNS[id].filter((path) => snapshot.exists(path)) }));
  const goesBySigns = !snapshot.isFile(CONFIG_PATH) && found.some(({ signs }) => signs.length > 0);
  return found.map(({ id, signs }) => ({
    id,
    signs,
    accepted: goesBySigns ? signs.length > 0 : config.agents.includes(id),
  }));
}
