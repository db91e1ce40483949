import { groupBy } from '../model/group-by.ts';
import type { PathChange } from '../model/path-change.ts';
import { code, count, list } from '../model/prose.ts';
import type { PathRestriction } from '../model/rule.ts';
import { isShallow } from '../repo/clone.ts';
import { commitTime, readCommitLog, type Commit } from '../repo/commit-log.ts';
import { mayMatch } from './covered-files.ts';
import type { ProjectSource } from './project.ts';
import { isToolOutput } from './survey/paths/tool-output.ts';
import { violatedPath } from './violations.ts';

const YEAR_SECONDS = 365 * 24 * 60 * 60;

interface StoppedCommit extends Omit<Commit, 'changes'> {
  /** The protected files that it touched. */
  files: string[];
}

/** What a path rule would have done to a stretch of history. */
export interface Replay {
  /** Commits looked at. A merge counts as one. */
  examined: number;
  /** The clone lacks older commits. */
  shallow: boolean;
  /** Newest first. */
  stopped: StoppedCommit[];
  /** Commits whose only breach was to a tool's output. A rule against editing lets the tool run. */
  regenerated: number;
}

/** Replays the year up to the newest commit, so the answer changes only with the history. Undefined without any. */
export function replay(source: ProjectSource, restriction: PathRestriction): Replay | undefined {
  const commits = lastYearOfCommits(source);
  return commits.length > 0 ? replayCommits(source, restriction, commits) : undefined;
}

export function lastYearOfCommits({ git, commit }: ProjectSource): Commit[] {
  const newest = git && commitTime(git, commit);
  if (!git || newest === undefined) return [];
  return readCommitLog(git, { commit, since: newest - YEAR_SECONDS, firstParent: true });
}

export function replayCommits(
  { git, snapshot }: ProjectSource,
  restriction: PathRestriction,
  commits: readonly Commit[],
): Replay {
  const shallow = git !== undefined && isShallow(git);
  const result: Replay = { examined: commits.length, shallow, stopped: [], regenerated: 0 };
  const allowsTools = restriction.verbs.includes('edit') && !restriction.verbs.includes('commit');
  const isNear = mayMatch(restriction.paths);
  const isRelevant = (change: PathChange) => isNear(change.path) || ('from' in change && isNear(change.from));
  for (const { changes, ...commit } of commits) {
    const touched = changes.filter(isRelevant).flatMap((change) => violatedPath(restriction, change) ?? []);
    const files = allowsTools ? touched.filter((file) => !isToolOutput(snapshot, file)) : touched;
    if (files.length > 0) result.stopped.push({ ...commit, files });
    else if (touched.length > 0) result.regenerated++;
  }
  return result;
}

/** The files of the stopped commits, the most often touched first. */
export function stoppedFiles({ stopped }: Pick<Replay, 'stopped'>): string[] {
  const files = stopped.flatMap((commit) => commit.files);
  const touches = groupBy(files, (file) => file);
  return [...touches].sort(([, a], [, b]) => b.length - a.length).map(([file]) => file);
}

/** "would have stopped 2 of 340 commits in the last year of history, to `a` and `b`". */
export function describeReplay(result: Replay): string {
  const { examined, shallow, stopped, regenerated } = result;
  const period = shallow ? 'in this shallow clone' : 'in the last year of history';
  const files = list(stoppedFiles(result).map(code), { most: 2 });
  return [
    `would have stopped ${stopped.length || 'none'} of ${count(examined, 'commit')} ${period}`,
    stopped.length > 0 ? `, to ${files}` : '',
    regenerated > 0 ? ` (not counting ${regenerated} that updated a tool's output)` : '',
  ].join('');
}
