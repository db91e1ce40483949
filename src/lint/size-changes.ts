import { byteLimitOf, budgetedFiles, bytesOf } from '../agents/loading/index.ts';
import { residentText } from '../agents/loading/resident.ts';
import { ownDirectories } from '../checks/loading/shared.ts';
import { tokenCounter } from '../markdown/tokens.ts';
import type { AgentId } from '../model/agent-id.ts';
import type { Project } from '../project/project.ts';
import type { Snapshot } from '../repo/snapshot.ts';

export interface Measure {
  before: number;
  after: number;
  limit: number | undefined;
}

/** The instructions that an agent gets at start-up, before and after a change. */
export interface SizeChange {
  agent: AgentId;
  start: string;
  bytes: Measure;
  tokens: Measure;
}

/** For each agent, the start directory that is nearest to its budgets, of those whose size changes. */
export async function sizeChanges(project: Project, base: Project): Promise<SizeChange[]> {
  const changes: SizeChange[] = [];
  const starts = ownDirectories(project);
  for (const agent of project.config.agents) {
    const [largest] = starts
      .map((start) => ({
        start,
        before: measure(agent, base.snapshot, start),
        after: measure(agent, project.snapshot, start),
      }))
      .filter(({ before, after }) => before.bytes !== after.bytes || before.skillList !== after.skillList)
      .sort((a, b) => b.after.bytes - a.after.bytes);
    if (!largest) continue;
    const { start, before, after } = largest;
    const countTokens = await tokenCounter();
    const total = (texts: string[]) => texts.reduce((sum, text) => sum + countTokens(text), 0);
    changes.push({
      agent,
      start,
      bytes: { before: before.bytes, after: after.bytes, limit: byteLimitOf(agent, project.snapshot, start) },
      tokens: { before: total(before.texts), after: total(after.texts), limit: project.config.limits.tokens },
    });
  }
  return changes;
}

/** The bytes include those past the agent's limit, so that growth there still shows. */
function measure(agent: AgentId, snapshot: Snapshot, start: string) {
  const { files, skillList } = residentText(agent, snapshot, start);
  const wanted = budgetedFiles(agent, snapshot, start);
  return {
    bytes: bytesOf(wanted),
    skillList,
    texts: [...files.map(({ text }) => text), skillList],
  };
}
