import type { PathChange } from '../../model/path-change.ts';
import { UserError } from '../../model/user-error.ts';
import { changesSince } from '../changes.ts';
import { cloneFilter, isShallow } from '../clone.ts';
import { readCommitLog, type Commit, type LogOptions } from '../commit-log.ts';
import { textDigest } from '../digest.ts';
import type { Git } from '../git.ts';
import type { Snapshot } from '../snapshot.ts';
import { readOldFiles } from './old-files.ts';

/** How far back the main line of history is read. */
const MAX_COMMITS = 5000;
/** How many commits are searched at once for files that changed as they moved. */
const MAX_SEARCHED_COMMITS = 200;
const MAX_PAIRED_FILES = 2000;

/** A commit, or changes that are still under way. */
export interface Step {
  commit?: Commit;
  /** Names the state before the step, for git. */
  before: string;
  changes: readonly PathChange[];
}

/** Reads history without the network, and gives what it can when objects are missing. */
export class StepReader {
  private readonly git: Git;

  constructor(git: Git) {
    this.git = git;
  }

  /** Newest first. A base commit shares the log of HEAD, so that both sides are judged on the same evidence. */
  committed(): Step[] {
    return this.log({ limit: MAX_COMMITS });
  }

  /** What is not committed yet. Its changes are listed only if a file has gone, since that takes a look at every file. */
  uncommitted(snapshot: Snapshot): Step[] {
    const staged = ['diff-index', '--cached', '--name-only', '--diff-filter=D', 'HEAD', '--'];
    return orElse([], () => {
      const hasRemovals = snapshot.deleted.length > 0 || this.git.text(staged) !== '';
      return [{ before: 'HEAD', changes: hasRemovals ? changesSince(this.git, 'HEAD') : [] }];
    });
  }

  /** The same commits again, by id, with the files that changed as they moved paired up. */
  withSimilarRenames(commits: readonly Commit[]): Step[] {
    if (commits.length === 0 || cloneFilter(this.git) !== '') return [];
    return this.log({
      only: commits.slice(0, MAX_SEARCHED_COMMITS).map(({ id }) => id),
      similarRenames: true,
    });
  }

  /** Pairs deleted files with untracked ones that differ only in their line ends, as a checkout may convert them. */
  withUnstagedRenames(step: Step, deleted: readonly string[], snapshot: Snapshot): Step {
    const old = this.oldFiles(deleted.slice(0, MAX_PAIRED_FILES).map((path) => `${step.before}:${path}`));
    // Line ends may have been converted, so sizes are only roughly the same.
    const largest = 2 * Math.max(0, ...[...old.values()].map(({ length }) => length));
    const added = step.changes
      .filter(({ status, path }) => status === 'added' && (snapshot.size(path) ?? 0) <= largest)
      .slice(0, MAX_PAIRED_FILES);
    const digestOf = (bytes?: Buffer) => (bytes?.length ? textDigest(bytes.toString('latin1')) : undefined);
    const byDigest = new Map(added.map(({ path }) => [digestOf(snapshot.bytes(path)), path]));
    const changes = step.changes.map((change): PathChange => {
      const digest = digestOf(old.get(`${step.before}:${change.path}`));
      const path = digest && byDigest.get(digest);
      return path ? { status: 'renamed', from: change.path, path } : change;
    });
    return { ...step, changes };
  }

  oldFiles(wanted: readonly string[]): Map<string, Buffer> {
    const nothing = new Map<string, Buffer>();
    if (wanted.length === 0) return nothing;
    const atHand = wanted.filter((name) => name.startsWith('HEAD:') || cloneFilter(this.git) === '');
    return orElse(nothing, () => readOldFiles(this.git, atHand));
  }

  isShallow(): boolean {
    return isShallow(this.git);
  }

  private log(options: LogOptions): Step[] {
    const commits = orElse([], () =>
      readCommitLog(this.git, { ...options, firstParent: true, skipRoots: true }),
    );
    return commits.map((commit) => ({ commit, before: `${commit.id}^`, changes: commit.changes }));
  }
}

function orElse<Value>(fallback: Value, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    if (error instanceof UserError) return fallback;
    throw error;
  }
}
