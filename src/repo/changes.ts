import fs from 'node:fs';
import { join } from 'node:path';
import type { PathChange } from '../model/path-change.ts';
import { code } from '../model/prose.ts';
import { UserError } from '../model/user-error.ts';
import type { Git } from './git.ts';
import { readNameStatus } from './name-status.ts';

// A repository's config can name programs that diff would run, and linting runs none of its code.
const DIFF = ['diff', '-z', '--name-status', '--find-renames', '--no-ext-diff', '--no-textconv'];

/** The commit that `ref` names, if this clone has it. */
export function findCommit(git: Git, ref: string): string | undefined {
  return git.ask(['rev-parse', '--verify', '--quiet', '--end-of-options', `${ref}^{commit}`]);
}

/** Where the checked-out history left that of `ref`. */
export function mergeBase(git: Git, ref: string): string {
  const commit = findCommit(git, ref);
  if (commit === undefined) {
    throw new UserError(
      `This clone has no commit ${code(ref)} to compare with.`,
      'Fetch it, or name a branch, tag or commit that is here, such as `origin/main`.',
    );
  }
  const base = git.ask(['merge-base', commit, 'HEAD']);
  if (base !== undefined) return base;
  throw new UserError(
    `HEAD and ${code(ref)} have no commit in common in this clone.`,
    'If the clone is shallow, run `git fetch --unshallow`.',
  );
}

/** How the work tree differs from `commit`, untracked files included unless they are ignored. */
export function changesSince(git: Git, commit: string): PathChange[] {
  const changes = readNameStatus(git.fields([...DIFF, '--ignore-submodules=dirty', commit, '--']));
  const untracked = git.fields(['ls-files', '-z', '--others', '--exclude-standard']);
  const origins = originsOf(git, commit, changes, untracked);
  const moved = new Set(origins.values());
  return [
    ...changes.filter(({ path }) => !moved.has(path)),
    ...untracked.map((path): PathChange => {
      const from = origins.get(path);
      return from === undefined ? { status: 'added', path } : { status: 'renamed', from, path };
    }),
  ];
}

/** Git pairs up only the files that it tracks. This finds the deleted file that an untracked one is a copy of. */
function originsOf(git: Git, commit: string, changes: readonly PathChange[], untracked: readonly string[]) {
  const origins = new Map<string, string>();
  const deleted = changes
    .filter(({ status, path }) => status === 'deleted' && isOneLine(path))
    .map(({ path }) => path);
  if (deleted.length === 0) return origins;
  const files = untracked.filter(
    (file) => isOneLine(file) && fs.lstatSync(join(git.directory, file)).isFile(),
  );
  const idsOf = (args: string[], names: string[]) =>
    git.text(args, names.map((name) => `${name}\n`).join('')).split('\n');
  const oldIds = idsOf(
    ['cat-file', '--batch-check=%(objectname)'],
    deleted.map((file) => `${commit}:${file}`),
  );
  const newIds = idsOf(
    ['hash-object', '--no-filters', '--stdin-paths'],
    files.map((file) => `./${file}`),
  );
  const unclaimed = new Map(deleted.map((file, index) => [oldIds[index], file]));
  files.forEach((file, index) => {
    const from = unclaimed.get(newIds[index]);
    if (from !== undefined) origins.set(file, from);
    unclaimed.delete(newIds[index]);
  });
  return origins;
}

function isOneLine(path: string): boolean {
  return !/[\r\n]/.test(path);
}
