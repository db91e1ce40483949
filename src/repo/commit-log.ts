import type { PathChange } from '../model/path-change.ts';
import { nameOf } from '../model/repo-path.ts';
import { cloneFilter, isShallow } from './clone.ts';
import type { Git } from './git.ts';
import { readNameStatus } from './name-status.ts';
import { remembered } from './remembered.ts';

export interface Commit {
  id: string;
  /** When it was committed, as YYYY-MM-DD in UTC. */
  date: string;
  /** The same, in seconds since 1970. */
  time: number;
  subject: string;
  changes: PathChange[];
}

export interface LogOptions {
  /** Where to start. The default is HEAD. */
  commit?: string | undefined;
  /** Just these commits, in place of a walk from `commit`. */
  only?: readonly string[];
  /** Stop after this many. */
  limit?: number;
  /** Stop at commits older than this, in seconds since 1970. */
  since?: number;
  /** Only changes to these literal paths, and below them. */
  paths?: readonly string[];
  /** Count a merge as one commit with all that it brought, and skip the merged branch. */
  firstParent?: boolean;
  /** Also pair up files that changed as they moved. This reads their contents, so it is slower. */
  similarRenames?: boolean;
  /** Leave out a first commit, which only adds files and is often the largest. */
  skipRoots?: boolean;
}

const COMMIT_MARK = '\u0001';
/** A subject or a path may start with the mark too, but not with a commit's id and time after it. */
const COMMIT_START = new RegExp(`\\0${COMMIT_MARK}(?=[\\da-f]{40,} \\d*\\0)`);

// Each undoes a setting of the user's that would change the output or run a program.
const PLAIN_OUTPUT = ['--no-show-signature', '--no-ext-diff', '--no-textconv', '--no-color', '--root'];

/** Commits with their changes, newest first. Empty before the first commit, and in a clone without trees. One git call, made once. */
export function readCommitLog(git: Git, options: LogOptions = {}): Commit[] {
  if (options.only?.length === 0 || cloneFilter(git).includes('tree:')) return [];
  // Where a shallow clone is cut off, every file would look newly added.
  const args = logArguments({ ...options, skipRoots: options.skipRoots ?? isShallow(git) });
  return remembered(git, args.join('\0'), () => parseLog(git.text(args)));
}

/** For each line that a file named like one of `files` ever held, trimmed, the latest commit of the main line that wrote it. One git call. */
export function lineOrigins(git: Git, files: readonly string[], commit = 'HEAD'): Map<string, string> {
  const origins = new Map<string, string>();
  if (files.length === 0 || cloneFilter(git) !== '') return origins;
  const options = ['--first-parent', '-m', '-p', '-U0', '--no-renames', `--format=${COMMIT_MARK}%H`];
  // Git compares every changed path with every pathspec, so hundreds of files are asked for by their few names.
  const names = new Set(files.map((file) => `:(glob)**/${nameOf(file).replace(/[\\*?[]/g, '\\$&')}`));
  const patches = git.ask(['log', ...options, ...PLAIN_OUTPUT, commit, '--', ...names]) ?? '';
  let id = '';
  for (const line of patches.split('\n')) {
    if (line.startsWith(COMMIT_MARK)) id = line.slice(1);
    else if (line.startsWith('+') && !origins.has(line.slice(1).trim()))
      origins.set(line.slice(1).trim(), id);
  }
  return origins;
}

/** In seconds since 1970. Undefined when there is no such commit. */
export function commitTime(git: Git, commit = 'HEAD'): number | undefined {
  return remembered(git, `time ${commit}`, () => {
    const time = git.ask(['log', '-1', '--no-show-signature', '--format=%ct', commit, '--']);
    return time ? Number(time) : undefined;
  });
}

function logArguments(options: LogOptions): string[] {
  const { commit = 'HEAD', only, limit, since, paths = [], firstParent, similarRenames, skipRoots } = options;
  return [
    ...['log', '-z', '--name-status', `--format=${COMMIT_MARK}%H %ct%x00%s`, ...PLAIN_OUTPUT],
    similarRenames ? '-M' : '-M100%',
    ...(firstParent ? ['--first-parent', '-m'] : []),
    ...(skipRoots ? ['--min-parents=1'] : []),
    ...(since === undefined ? [] : [`--max-age=${Math.max(Math.floor(since), 0)}`]),
    ...(limit === undefined ? [] : [`--max-count=${limit}`]),
    // Before the first commit, HEAD names nothing.
    '--ignore-missing',
    ...(only ? ['--no-walk', ...only] : [commit]),
    ...['--', ...paths.map((path) => `:(literal)${path}`)],
  ];
}

function parseLog(output: string): Commit[] {
  return `\0${output}`
    .slice(0, -1)
    .split(COMMIT_START)
    .slice(1)
    .map((entry) => {
      const [header = '', subject = '', ...changes] = entry.split('\0');
      const [id = '', seconds] = header.split(' ');
      const time = Number(seconds);
      const date = new Date(time * 1000).toISOString().slice(0, 10);
      return { id, date, time, subject, changes: readNameStatus(changes) };
    });
}
