import fs from 'node:fs';
import path from 'node:path';
import { HOME_DIRECTORY } from '../model/layout.ts';
import { UserError } from '../model/user-error.ts';
import { Git } from './git.ts';
import type { Snapshot } from './snapshot.ts';
import { workTreeSnapshot } from './work-tree.ts';

export interface Repository {
  /** Absolute, with links resolved. */
  root: string;
  /** Undefined outside a git repository. */
  git: Git | undefined;
  /** Why there is no `git`, though the root has a `.git`. */
  gitFailure?: string | undefined;
  snapshot: Snapshot;
}

const TOP_LEVEL = ['rev-parse', '--show-toplevel'];

/** The repository around `directory`. Without git, its root is the nearest one that was set up, or `directory`. */
export function openRepository(directory: string): Repository {
  const start = fs.realpathSync(directory);
  const topLevel = new Git(start).ask(TOP_LEVEL);
  if (!topLevel) return openWithoutGit(start);
  const git = new Git(fs.realpathSync(topLevel));
  return { root: git.directory, git, snapshot: workTreeSnapshot(git.directory, git) };
}

function openWithoutGit(start: string): Repository {
  const git = new Git(start);
  if (git.ask(['rev-parse', '--is-inside-git-dir']) === 'true') {
    throw new UserError(
      "This is git's own directory, which has no work tree.",
      'Run agents-init in a checkout.',
    );
  }
  const root = nearestSetUp(start) ?? start;
  const gitFailure = fs.existsSync(path.join(root, '.git')) ? git.failureOf(TOP_LEVEL) : undefined;
  return { root, git: undefined, gitFailure, snapshot: workTreeSnapshot(root, undefined) };
}

function nearestSetUp(directory: string): string | undefined {
  if ([HOME_DIRECTORY, '.git'].some((marker) => fs.existsSync(path.join(directory, marker))))
    return directory;
  const parent = path.dirname(directory);
  return parent === directory ? undefined : nearestSetUp(parent);
}
