import { place } from '../../agents/loading/load.ts';
import { residentText } from '../../agents/loading/resident.ts';
import { tokenCounter } from '../../markdown/tokens.ts';
import type { AgentId } from '../../model/agent-id.ts';
import type { Problem } from '../../model/finding.ts';
import { CONFIG_PATH } from '../../model/layout.ts';
import { code, count, formatNumber, list } from '../../model/prose.ts';
import type { Project } from '../../project/project.ts';
import type { Check } from '../check.ts';
import { agentNames, ownDirectories, TOP } from './shared.ts';

interface Session {
  agent: AgentId;
  start: string;
  tokens: number;
  /** The largest first. */
  parts: Part[];
}

interface Part {
  /** The list of skills has none. */
  path?: string;
  tokens: number;
}

export const tokenBudget: Check = {
  id: 'token-budget',
  summary: 'More instructions at start-up than the configured number of tokens.',
  async run(project) {
    const fromRoot = await sessionsOverBudget(project, ['']);
    // What is too much in the root is too much everywhere, and needs saying once.
    const over = fromRoot.length > 0 ? fromRoot : await sessionsOverBudget(project, ownDirectories(project));
    const [worst] = over.sort(largestFirst);
    return worst ? describe(project, worst, over) : [];
  },
};

async function sessionsOverBudget({ snapshot, config }: Project, starts: string[]): Promise<Session[]> {
  const sessions: Session[] = [];
  for (const start of starts) {
    for (const agent of config.agents) {
      const { files, skillList } = residentText(agent, snapshot, start);
      const texts: { path?: string; text: string }[] = [...files, { text: skillList }];
      // A token covers at least one byte, so small files need no tokenizer.
      const bytes = texts.reduce((sum, { text }) => sum + Buffer.byteLength(text), 0);
      if (bytes <= config.limits.tokens) continue;
      const countTokens = await tokenCounter();
      const parts = texts.map(({ path, text }) => ({ path, tokens: countTokens(text) })).sort(largestFirst);
      const tokens = parts.reduce((sum, part) => sum + part.tokens, 0);
      if (tokens > config.limits.tokens) sessions.push({ agent, start, tokens, parts });
    }
  }
  return sessions;
}

function largestFirst(a: { tokens: number }, b: { tokens: number }): number {
  return b.tokens - a.tokens;
}

function describe(project: Project, worst: Session, all: readonly Session[]): Problem[] {
  const own = new Set(project.files.map(({ path }) => path));
  const file =
    worst.parts.find(({ path }) => path !== undefined && own.has(path))?.path ?? project.files[0]?.path;
  if (file === undefined) return [];
  const otherAgents = [...new Set(all.map(({ agent }) => agent))].filter((agent) => agent !== worst.agent);
  const otherStarts = new Set(all.map(({ start }) => start)).size - 1;
  const sentences = [
    describeSession(worst, project.config.limits.tokens),
    otherAgents.length > 0 && `It is also exceeded for ${agentNames(otherAgents)}.`,
    otherStarts > 0 &&
      `It is also exceeded in ${count(otherStarts, 'other directory', 'other directories')}.`,
  ];
  return [
    {
      severity: 'warning',
      file,
      ...TOP,
      message: sentences.filter(Boolean).join(' '),
      help: `Every request pays for them. Move what few tasks need into linked documents or skills, or raise \`limits.tokens\` in ${code(CONFIG_PATH)}.`,
      subject: file,
    },
  ];
}

function describeSession({ agent, start, tokens, parts }: Session, budget: number): string {
  const shares = parts
    .filter((part) => part.tokens > 0)
    .map(
      (part) =>
        `${part.path === undefined ? 'the list of skills' : code(part.path)} (${formatNumber(part.tokens)})`,
    );
  const sent = `${agentNames([agent])} is sent about ${formatNumber(tokens)} tokens of instructions`;
  const breakdown = shares.length > 1 ? `: ${list(shares, { most: 4 })}` : '';
  return `Started in ${place(start)}, ${sent}, and the budget is ${formatNumber(budget)}${breakdown}.`;
}
