import type { PathChange } from '../model/path-change.ts';
import type { Rule } from '../model/rule.ts';
import type { Project } from '../project/project.ts';
import { filesCovered } from '../project/survey/patterns.ts';
import { isShallow } from '../repo/clone.ts';
import { lineOrigins, readCommitLog, type Commit } from '../repo/commit-log.ts';
import { Snapshot } from '../repo/snapshot.ts';

export const DAY_SECONDS = 24 * 60 * 60;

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
  private readonly touches = new Map<string, Touch[]>();
  private readonly everyPath: Snapshot;
  private readonly lineAges = new Map<string, number>();
  private readonly lines = new Map<string, string[]>();

  constructor({ git, commit, files }: Project) {
    this.commits = git ? readCommitLog(git, { commit, firstParent: true }) : [];
    this.shallow = git !== undefined && isShallow(git);
    this.commits.forEach((one, age) => this.record(one, age));
    this.everyPath = Snapshot.of(Object.fromEntries([...this.touches.keys()].map((path) => [path, ''])));
    const ages = new Map(this.commits.map(({ id }, age) => [id, age]));
    for (const [line, id] of git
      ? lineOrigins(
          git,
          files.map(({ path }) => path),
          commit,
        )
      : []) {
      this.lineAges.set(line, ages.get(id) ?? Infinity);
    }
    // Git shows no lines of a UTF-16 file, nor of any file in a partial clone.
    for (const { path, text, encoding } of this.lineAges.size > 0 ? files : []) {
      if (!encoding.startsWith('utf-16')) this.lines.set(path, text.split(/\r\n?|\n/));
    }
  }

  /** Everything that happened to the paths that `paths` cover and `except` does not, newest first. */
  touchesOf(paths: readonly string[], except: readonly string[] = []): Touch[] {
    const files = filesCovered(this.everyPath, paths, except);
    return files.flatMap((file) => this.touches.get(file) ?? []).sort((a, b) => a.age - b.age);
  }

  /** The age of the commit that last edited the rule: -1 before it is committed, Infinity past a shallow clone's end. */
  ageOf({ file, line, endLine }: Rule): number {
    const lines = this.lines
      .get(file)
      ?.slice(line - 1, endLine)
      .map((text) => text.trim());
    if (!lines) return this.touches.get(file)?.[0]?.age ?? (this.shallow ? Infinity : -1);
    return Math.min(...lines.filter((text) => text !== '').map((text) => this.lineAges.get(text) ?? -1));
  }

  private record(commit: Commit, age: number): void {
    for (const { path, status } of commit.changes.flatMap(withoutRenames)) {
      const touches = this.touches.get(path) ?? [];
      touches.push({ age, commit, path, status });
      this.touches.set(path, touches);
    }
  }
}

function withoutRenames(change: PathChange): Pick<Touch, 'path' | 'status'>[] {
  if (change.status !== 'renamed') return [change];
  return [
    { status: 'deleted', path: change.from },
    { status: 'added', path: change.path },
  ];
}

/** "1a2b3c4 (2027-03-01)". GitHub links the id. */
export function cite({ id, date }: Pick<Commit, 'id' | 'date'>): string {
  return `${id.slice(0, 7)} (${date})`;
}
