import type { PathChange } from '../model/path-change.ts';
import { code } from '../model/prose.ts';
import { UserError } from '../model/user-error.ts';
import type { Git } from './git.ts';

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
  const changes = parseNameStatus(git.fields([...DIFF, '--ignore-submodules=dirty', commit, '--']));
  const untracked = git.fields(['ls-files', '-z', '--others', '--exclude-standard']);
  return [...changes, ...untracked.map((path): PathChange => ({ status: 'added', path }))];
}

function parseNameStatus(fields: readonly string[]): PathChange[] {
  const changes: PathChange[] = [];
  for (let at = 0; at < fields.length;) {
    const [letter, path] = [fields[at++]?.[0], fields[at++] ?? ''];
    if (letter === 'R') changes.push({ status: 'renamed', from: path, path: fields[at++] ?? '' });
    else changes.push({ status: letter === 'A' ? 'added' : letter === 'D' ? 'deleted' : 'modified', path });
  }
  return changes;
}
