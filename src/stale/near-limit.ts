import { bytesOf } from '../agents/loading/index.ts';
import { place } from '../agents/loading/load.ts';
import { AGENT_NAMES } from '../model/agent-id.ts';
import { count, formatNumber } from '../model/prose.ts';
import type { Observation } from '../model/report.ts';
import type { Project } from '../project/project.ts';
import { cloneFilter } from '../repo/clone.ts';
import { readOldFiles } from '../repo/history/old-files.ts';
import { daysBefore, type Timeline } from './timeline.ts';
import { byteUsages, tokenUsages, type Usage } from './usage.ts';

const NEAR = 0.8;
/** Past this, even a file that has stopped growing has too little room for the next rule. */
const VERY_NEAR = 0.95;
const PERIOD_DAYS = 90;

const shareOf = ({ used, limit }: Usage) => used / limit;

/** For each limit, the start directory that is nearest to it. What is already over is lint's finding. */
export async function findNearLimits(
  project: Project,
  timeline: Timeline,
  now: Date,
): Promise<Observation[]> {
  return [byteUsages(project), await tokenUsages(project, NEAR)].flatMap((usages) => {
    const [usage] = usages.sort((a, b) => shareOf(b) - shareOf(a));
    if (!usage || shareOf(usage) < NEAR || shareOf(usage) > 1) return [];
    const growth = growthOf(project, timeline, usage, now);
    const hasSettled = growth !== undefined && growth <= 0;
    return hasSettled && shareOf(usage) < VERY_NEAR ? [] : describe(usage, growth);
  });
}

function describe(usage: Usage, growth = 0): Observation {
  const { agent, start, files, unit, used, limit } = usage;
  const [largest] = files.toSorted((a, b) => b.bytes - a.bytes);
  const amount = `${formatNumber(used)} of ${count(limit, unit)} (${Math.floor(shareOf(usage) * 100)}%)`;
  const trend =
    growth > 0 ? ` The files grew by ${count(growth, 'byte')} in the last ${PERIOD_DAYS} days.` : '';
  const [about, urgency] = unit === 'token' ? ['about ', ''] : ['', ' before the end is cut off'];
  return {
    kind: 'near-limit',
    file: largest?.path ?? '',
    line: 1,
    subject: `${unit}s`,
    evidence: `Started in ${place(start)}, ${AGENT_NAMES[agent]} is sent ${about}${amount}.${trend}`,
    action: `Move what few tasks need into linked documents${urgency}; \`agents-init explain\` shows each file's share.`,
  };
}

/** In bytes. Undefined when the history at hand does not reach back far enough. */
function growthOf({ git }: Project, timeline: Timeline, { files }: Usage, now: Date): number | undefined {
  const then = timeline.commits.find(({ time }) => time <= daysBefore(now, PERIOD_DAYS));
  if (!git || !then || cloneFilter(git) !== '') return undefined;
  const names = files.map(({ path }) => `${then.id}:${path}`);
  const before = [...readOldFiles(git, names).values()].reduce((sum, bytes) => sum + bytes.length, 0);
  return bytesOf(files) - before;
}
