import fs from 'node:fs';
import path from 'node:path';
import { HOME_DIRECTORY } from '../model/layout.ts';
import { Git } from './git.ts';
import type { Snapshot } from './snapshot.ts';
import { workTreeSnapshot } from './work-tree.ts';

export interface Repository {
  /** Absolute, with links resolved. */
  root: string;
  /** Undefined outside a git repository. */
  git: Git | undefined;
  snapshot: Snapshot;
}

/** The repository around `directory`. Without git, its root is the nearest one that was set up, or `directory`. */
export function openRepository(directory: string): Repository {
  const start = fs.realpathSync(directory);
  const topLevel = new Git(start).ask(['rev-parse', '--show-toplevel']);
  const root = topLevel ? fs.realpathSync(topLevel) : (nearestSetUp(start) ?? start);
  const git = topLevel ? new Git(root) : undefined;
  return { root, git, snapshot: workTreeSnapshot(root, git) };
}

function nearestSetUp(directory: string): string | undefined {
  if ([HOME_DIRECTORY, '.git'].some((marker) => fs.existsSync(path.join(directory, marker))))
    return directory;
  const parent = path.dirname(directory);
  return parent === directory ? undefined : nearestSetUp(parent);
}
