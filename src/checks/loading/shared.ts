import { ownCandidates } from '../../agents/loading/ownership.ts';
import { AGENT_NAMES, type AgentId } from '../../model/agent-id.ts';
import { code, list } from '../../model/prose.ts';
import type { Project } from '../../project/project.ts';

const LONGEST_QUOTE = 80;

/** The root and every directory with instructions of the project's own, outermost first. */
export function ownDirectories({ snapshot, config }: Project): string[] {
  return [...new Set(['', ...ownCandidates(snapshot, config.ignore).map(({ directory }) => directory)])];
}

export function agentNames(agents: readonly AgentId[]): string {
  return list(agents.map((agent) => AGENT_NAMES[agent]));
}

/** The start of a statement, as one code span. */
export function quote(text: string): string {
  const characters = Array.from(text.replaceAll('`', ''));
  const isLong = characters.length > LONGEST_QUOTE;
  return code(isLong ? `${characters.slice(0, LONGEST_QUOTE).join('').trimEnd()}…` : characters.join(''));
}
