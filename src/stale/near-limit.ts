import { byteLimitOf, budgetedFiles } from '../agents/loading/index.ts';
import { place } from '../agents/loading/load.ts';
import type { Delivery } from '../agents/loading/model.ts';
import { residentText } from '../agents/loading/resident.ts';
import { ownDirectories } from '../checks/loading/shared.ts';
import { tokenCounter } from '../markdown/tokens.ts';
import { AGENT_NAMES, type AgentId } from '../model/agent-id.ts';
import { count, formatNumber } from '../model/prose.ts';
import type { Observation } from '../model/report.ts';
import type { Project } from '../project/project.ts';
import { cloneFilter } from '../repo/clone.ts';
import { readOldFiles } from '../repo/history/old-files.ts';
import { DAY_SECONDS, type Timeline } from './timeline.ts';

const NEAR = 0.8;
/** Past this, even a file that has stopped growing has too little room for the next rule. */
const VERY_NEAR = 0.95;
const PERIOD_DAYS = 90;

interface Usage {
  agent: AgentId;
  start: string;
  files: Delivery[];
  unit: 'byte' | 'token';
  used: number;
  limit: number;
}

/** For each limit, the start directory that is nearest to it. What is already over is lint's finding. */
export async function findNearLimits(
  project: Project,
  timeline: Timeline,
  now: Date,
): Promise<Observation[]> {
  const usages = [byteUsage(project), await tokenUsage(project)];
  return usages.flatMap((all): Observation[] => {
    const [usage] = all.sort((a, b) => b.used / b.limit - a.used / a.limit);
    if (!usage || usage.used < usage.limit * NEAR || usage.used > usage.limit) return [];
    const { agent, start, files, unit, used, limit } = usage;
    const growth = growthOf(project, timeline, files, now);
    if (growth !== undefined && growth <= 0 && used < limit * VERY_NEAR) return [];
    const file = files.toSorted((a, b) => b.bytes - a.bytes)[0]?.path ?? '';
    const amount = `${unit === 'token' ? 'about ' : ''}${formatNumber(used)} of ${count(limit, unit)} (${Math.floor((used / limit) * 100)}%)`;
    const trend =
      growth && growth > 0
        ? ` The files grew by ${count(growth, 'byte')} in the last ${PERIOD_DAYS} days.`
        : '';
    return [
      {
        kind: 'near-limit',
        file,
        line: 1,
        subject: `${unit}s`,
        evidence: `Started in ${place(start)}, ${AGENT_NAMES[agent]} is sent ${amount}.${trend}`,
        action: `Move what few tasks need into linked documents${unit === 'byte' ? ' before the end is cut off' : ''}; \`agents-init explain\` shows each file's share.`,
      },
    ];
  });
}

function sessionsOf(project: Project): { agent: AgentId; start: string }[] {
  return ownDirectories(project).flatMap((start) => project.config.agents.map((agent) => ({ agent, start })));
}

function byteUsage(project: Project): Usage[] {
  return sessionsOf(project).flatMap(({ agent, start }): Usage[] => {
    const limit = byteLimitOf(agent, project.snapshot, start);
    if (!limit) return [];
    const files = budgetedFiles(agent, project.snapshot, start);
    return [{ agent, start, files, unit: 'byte', used: bytesOf(files), limit }];
  });
}

async function tokenUsage(project: Project): Promise<Usage[]> {
  const limit = project.config.limits.tokens;
  const counts = new Map<string, number>();
  const usages: Usage[] = [];
  for (const { agent, start } of sessionsOf(project)) {
    const { files, skillList } = residentText(agent, project.snapshot, start);
    // A token covers at least one byte, so small files need no tokenizer.
    if (files.length === 0 || bytesOf(files) + Buffer.byteLength(skillList) < limit * NEAR) continue;
    const countTokens = await tokenCounter();
    const texts = [skillList, ...files.map(({ text }) => text)];
    for (const text of texts) if (!counts.has(text)) counts.set(text, countTokens(text));
    const used = texts.reduce((sum, text) => sum + (counts.get(text) ?? 0), 0);
    usages.push({ agent, start, files, unit: 'token', used, limit });
  }
  return usages;
}

/** In bytes. Undefined when the history at hand does not reach back far enough. */
function growthOf(
  { git }: Project,
  timeline: Timeline,
  files: readonly Delivery[],
  now: Date,
): number | undefined {
  const then = timeline.commits.find(({ time }) => time <= now.getTime() / 1000 - PERIOD_DAYS * DAY_SECONDS);
  if (!git || !then || cloneFilter(git) !== '') return undefined;
  const before = readOldFiles(
    git,
    files.map(({ path }) => `${then.id}:${path}`),
  );
  return bytesOf(files) - [...before.values()].reduce((sum, bytes) => sum + bytes.length, 0);
}

function bytesOf(files: readonly Delivery[]): number {
  return files.reduce((sum, { bytes }) => sum + bytes, 0);
}
