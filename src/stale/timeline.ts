import { groupBy } from '../model/group-by.ts';
import type { Rule } from '../model/rule.ts';
import { filesCovered } from '../project/covered-files.ts';
import type { Project } from '../project/project.ts';
import { isShallow } from '../repo/clone.ts';
import { lineOrigins, readCommitLog, type Commit } from '../repo/commit-log.ts';
import { Snapshot } from '../repo/snapshot.ts';
import { linesOf } from '../repo/text.ts';

const DAY_SECONDS = 24 * 60 * 60;

/** The ages of what no commit at hand has written. */
export const NOT_COMMITTED = -1;
const BEFORE_THE_CLONE = Infinity;

/** What one commit did to one path. A rename is a deletion and an addition. */
export interface Touch {
  /** The commit's place in `Timeline.commits`: 0 is the newest. */
  age: number;
  commit: Commit;
  path: string;
  status: 'added' | 'modified' | 'deleted';
}

/** The main line of history, read once and indexed by path, so that a rule costs only what it covers. */
export class Timeline {
  /** Newest first. A merge counts as one commit. */
  readonly commits: readonly Commit[];
  readonly shallow: boolean;
  private readonly touches: ReadonlyMap<string, Touch[]>;
  private readonly everyPath: Snapshot;
  /** By a line's trimmed text, the age of the commit that last wrote it. */
  private readonly lineAges: ReadonlyMap<string, number>;
  /** The instruction files whose lines git can date. */
  private readonly linesByFile: ReadonlyMap<string, string[]>;

  constructor(project: Project) {
    const { git, commit, files } = project;
    this.commits = git ? readCommitLog(git, { commit, firstParent: true }) : [];
    this.shallow = git !== undefined && isShallow(git);
    this.touches = groupBy(this.commits.flatMap(touchesIn), ({ path }) => path);
    this.everyPath = Snapshot.of(Object.fromEntries([...this.touches.keys()].map((path) => [path, ''])));
    this.lineAges = lineAgesOf(project, this.commits);
    // Git shows no lines of a UTF-16 file, nor of any file in a partial clone.
    const dated =
      this.lineAges.size > 0 ? files.filter(({ encoding }) => !encoding.startsWith('utf-16')) : [];
    this.linesByFile = new Map(dated.map(({ path, text }) => [path, linesOf(text)]));
  }

  /** Everything that happened to the paths that `paths` cover and `except` does not, newest first. */
  touchesOf(paths: readonly string[], except: readonly string[] = []): Touch[] {
    const files = filesCovered(this.everyPath, paths, except);
    return files.flatMap((file) => this.touches.get(file) ?? []).sort((a, b) => a.age - b.age);
  }

  /** The age of the commit that last edited the rule. */
  ageOf({ file, line, endLine }: Rule): number {
    const lines = this.linesByFile.get(file)?.slice(line - 1, endLine);
    if (!lines) return this.touches.get(file)?.[0]?.age ?? this.ageWithoutCommit;
    const texts = lines.map((text) => text.trim()).filter((text) => text !== '');
    return Math.min(...texts.map((text) => this.lineAges.get(text) ?? NOT_COMMITTED));
  }

  /** The age of the commit that first added `file`. */
  ageOfFile(file: string): number {
    const first = this.touches.get(file)?.at(-1);
    return first?.status === 'added' ? first.age : this.ageWithoutCommit;
  }

  private get ageWithoutCommit(): number {
    return this.shallow ? BEFORE_THE_CLONE : NOT_COMMITTED;
  }
}

function touchesIn(commit: Commit, age: number): Touch[] {
  return commit.changes.flatMap((change): Touch[] => {
    if (change.status !== 'renamed') return [{ age, commit, ...change }];
    return [
      { age, commit, status: 'deleted', path: change.from },
      { age, commit, status: 'added', path: change.path },
    ];
  });
}

function lineAgesOf({ git, commit, files }: Project, commits: readonly Commit[]): Map<string, number> {
  const ages = new Map(commits.map(({ id }, age) => [id, age]));
  const paths = files.map(({ path }) => path);
  const origins = git ? [...lineOrigins(git, paths, commit)] : [];
  return new Map(origins.map(([line, id]) => [line, ages.get(id) ?? BEFORE_THE_CLONE]));
}

/** In seconds since 1970, as a commit's time is. */
export function daysBefore(moment: Date, days: number): number {
  return moment.getTime() / 1000 - days * DAY_SECONDS;
}

/** "1a2b3c4 (2027-03-01)". GitHub links the id. */
export function cite({ id, date }: Pick<Commit, 'id' | 'date'>): string {
  return `${id.slice(0, 7)} (${date})`;
}
