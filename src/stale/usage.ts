// How much of each limit an agent uses, for every directory that it may be started in.
import { budgetedFiles, byteLimitOf, bytesOf } from '../agents/loading/index.ts';
import type { Delivery } from '../agents/loading/model.ts';
import { residentText } from '../agents/loading/resident.ts';
import { ownDirectories } from '../checks/loading/shared.ts';
import { tokenCounter } from '../markdown/tokens.ts';
import type { AgentId } from '../model/agent-id.ts';
import type { Project } from '../project/project.ts';

export interface Usage {
  agent: AgentId;
  start: string;
  files: Delivery[];
  unit: 'byte' | 'token';
  used: number;
  limit: number;
}

export function byteUsages(project: Project): Usage[] {
  return sessionsOf(project).flatMap(({ agent, start }): Usage[] => {
    const limit = byteLimitOf(agent, project.snapshot, start);
    if (!limit) return [];
    const files = budgetedFiles(agent, project.snapshot, start);
    return [{ agent, start, files, unit: 'byte', used: bytesOf(files), limit }];
  });
}

/** Leaves out the sessions that cannot reach `leastShare` of the limit. */
export async function tokenUsages(project: Project, leastShare: number): Promise<Usage[]> {
  const limit = project.config.limits.tokens;
  const usages: Usage[] = [];
  for (const { agent, start } of sessionsOf(project)) {
    const { files, skillList } = residentText(agent, project.snapshot, start);
    // A token covers at least one byte, so small files need no tokenizer.
    if (files.length === 0 || bytesOf(files) + Buffer.byteLength(skillList) < limit * leastShare) continue;
    const countTokens = await tokenCounter();
    const texts = [skillList, ...files.map(({ text }) => text)];
    const used = texts.reduce((sum, text) => sum + countTokens(text), 0);
    usages.push({ agent, start, files, unit: 'token', used, limit });
  }
  return usages;
}

function sessionsOf(project: Project): { agent: AgentId; start: string }[] {
  return ownDirectories(project).flatMap((start) => project.config.agents.map((agent) => ({ agent, start })));
}
