import { place } from '../../agents/loading/load.ts';
import { residentText } from '../../agents/loading/resident.ts';
import { tokenCounter } from '../../markdown/tokens.ts';
import type { AgentId } from '../../model/agent-id.ts';
import type { Problem } from '../../model/finding.ts';
import { CONFIG_PATH } from '../../model/layout.ts';
import { code, count, formatNumber, list } from '../../model/prose.ts';
import type { Project } from '../../project/project.ts';
import type { Check } from '../check.ts';
import { agentNames, ownDirectories } from './shared.ts';

interface Session {
  agent: AgentId;
  start: string;
  tokens: number;
  /** The largest first. The list of skills has no path. */
  parts: { path?: string; tokens: number }[];
}

export const tokenBudget: Check = {
  id: 'token-budget',
  summary: 'More instructions at start-up than the configured number of tokens.',
  async run(project) {
    const fromRoot = await sessionsOverBudget(project, ['']);
    // What is too much in the root is too much everywhere, and needs saying once.
    const over = fromRoot.length > 0 ? fromRoot : await sessionsOverBudget(project, ownDirectories(project));
    const [worst] = over.sort((a, b) => b.tokens - a.tokens);
    return worst ? describe(project, worst, over) : [];
  },
};

async function sessionsOverBudget({ snapshot, config }: Project, starts: string[]): Promise<Session[]> {
  const sessions: Session[] = [];
  const known = new Map<string, number>();
  for (const start of starts) {
    for (const agent of config.agents) {
      const { files, skillList } = residentText(agent, snapshot, start);
      const texts = [...files, { path: undefined, text: skillList }];
      const bytes = texts.reduce((sum, { text }) => sum + Buffer.byteLength(text), 0);
      if (bytes <= config.limits.tokens) continue;
      const countTokens = await tokenCounter();
      for (const { text } of texts) if (!known.has(text)) known.set(text, countTokens(text));
      const parts = texts.map(({ path, text }) => ({ path, tokens: known.get(text) ?? 0 }));
      const tokens = parts.reduce((sum, part) => sum + part.tokens, 0);
      if (tokens <= config.limits.tokens) continue;
      sessions.push({ agent, start, tokens, parts: parts.sort((a, b) => b.tokens - a.tokens) });
    }
  }
  return sessions;
}

function describe(project: Project, worst: Session, all: readonly Session[]): Problem[] {
  const own = new Set(project.files.map(({ path }) => path));
  const file =
    worst.parts.find(({ path }) => path !== undefined && own.has(path))?.path ?? project.files[0]?.path;
  if (file === undefined) return [];
  const parts = worst.parts
    .filter(({ tokens }) => tokens > 0)
    .map(
      ({ path, tokens }) =>
        `${path === undefined ? 'the list of skills' : code(path)} (${formatNumber(tokens)})`,
    );
  const otherAgents = [...new Set(all.map(({ agent }) => agent))].filter((agent) => agent !== worst.agent);
  const otherStarts = new Set(all.map(({ start }) => start)).size - 1;
  const sentences = [
    `Started in ${place(worst.start)}, ${agentNames([worst.agent])} is sent about ${formatNumber(worst.tokens)} tokens of instructions, and the budget is ${formatNumber(project.config.limits.tokens)}${parts.length > 1 ? `: ${list(parts, { most: 4 })}` : ''}.`,
    otherAgents.length > 0 ? `It is also exceeded for ${agentNames(otherAgents)}.` : '',
    otherStarts > 0
      ? `It is also exceeded in ${count(otherStarts, 'other directory', 'other directories')}.`
      : '',
  ];
  return [
    {
      severity: 'warning',
      file,
      line: 1,
      column: 1,
      message: sentences.filter(Boolean).join(' '),
      help: `Every request pays for them. Move what few tasks need into linked documents or skills, or raise \`limits.tokens\` in ${code(CONFIG_PATH)}.`,
      subject: file,
    },
  ];
}
