export const AGENT_IDS = ['claude-code', 'codex', 'gemini-cli', 'copilot', 'cursor', 'opencode'] as const;

export type AgentId = (typeof AGENT_IDS)[number];

export const AGENT_NAMES: Record<AgentId, string> = {
  'claude-code': 'Claude Code',
  codex: 'Codex',
  'gemini-cli': 'Gemini CLI',
  copilot: 'GitHub Copilot',
  cursor: 'Cursor',
  opencode: 'opencode',
};

export function isAgentId(value: string): value is AgentId {
  return (AGENT_IDS as readonly string[]).includes(value);
}
