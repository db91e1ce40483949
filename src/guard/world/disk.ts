import type { spawnSync } from 'node:child_process';
import { existsSync, lstatSync, readdirSync, readlinkSync, type Dirent, type Stats } from 'node:fs';
import { join } from 'node:path';
import { HOME_DIRECTORY } from '../../model/layout.ts';
import { cached } from '../lazy.ts';
import { GitCheckout } from './git-checkout.ts';
import { findGitDirectories, stateDirectoryOf, workTreesOf } from './git-directory.ts';
import { fromWindowsPath, pathIn, toWindowsPath } from './paths.ts';
import { attempt, readTextFile } from './read-file.ts';
import type { Details, Kind, World } from './world.ts';

/** Where the guard runs. Paths are in the system's own spelling. */
export interface Machine {
  root: string;
  home: string;
  windows: boolean;
  /** Loading it takes longer than judging most calls, and most calls need no git. */
  spawn: () => typeof spawnSync;
}

export function diskWorld({ root, home, windows, spawn }: Machine, baseBranch?: string): World {
  const portable = (path: string) => (windows ? fromWindowsPath(path) : path);
  const native = (path: string) => (windows ? toWindowsPath(path) : path);
  const kinds = new Map<string, Kind | undefined>();
  const listings = new Map<string, Map<string, Kind>>();
  const kind = (path: string) => cached(kinds, path, () => kindAt(native(path)));
  const checkoutAt = (directory: string) => {
    const exists = (path: string) => kind(pathIn(portable(directory), path)) === 'file';
    return new GitCheckout(portable(directory), { directory, baseBranch, exists, spawn });
  };
  const git = findGitDirectories(root);
  const otherRoots = git ? workTreesOf(git).filter((directory) => directory !== root) : [];
  return {
    checkouts: [checkoutAt(root), ...otherRoots.map(checkoutAt)],
    stateDirectory: portable(stateDirectoryOf({ root, home })),
    home: portable(home),
    windows,
    ignoresCase: existsSync(join(root, HOME_DIRECTORY.toUpperCase())),
    kind,
    details: (path) => detailsAt(native(path)),
    linkTarget: (path) => portable(readlinkSync(native(path))),
    entries: (directory) => cached(listings, directory, () => entriesAt(native(directory))),
    text: (path) => readTextFile(native(path)),
  };
}

function kindAt(path: string): Kind | undefined {
  const stats = attempt(() => lstatSync(path, { throwIfNoEntry: false }));
  return stats && kindOf(stats);
}

function detailsAt(path: string): Details | undefined {
  const stats = attempt(() => lstatSync(path));
  return stats && { size: stats.size, modified: stats.mtimeMs, mode: stats.mode };
}

function entriesAt(directory: string): Map<string, Kind> {
  const entries = new Map<string, Kind>();
  for (const entry of attempt(() => readdirSync(directory, { withFileTypes: true })) ?? []) {
    entries.set(entry.name, kindOf(entry));
  }
  return entries;
}

function kindOf(entry: Stats | Dirent): Kind {
  if (entry.isSymbolicLink()) return 'link';
  return entry.isDirectory() ? 'directory' : 'file';
}
