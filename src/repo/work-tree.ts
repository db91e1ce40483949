import fs from 'node:fs';
import path from 'node:path';
import { parentOf } from '../model/repo-path.ts';
import { lstat, readFile } from './disk.ts';
import type { Git } from './git.ts';
import { listByWalking, listWithGit } from './listing.ts';
import { Snapshot } from './snapshot.ts';

/** The files on disk, untracked ones included unless they are ignored. */
export function workTreeSnapshot(root: string, git: Git | undefined): Snapshot {
  const { sparse, standIns, ...listed } = git ? listWithGit(git) : listByWalking(root);
  const stats = new Map<string, fs.Stats | undefined>();
  // Most paths that are asked about are guesses, and the disk need not be asked about what a missing directory holds.
  const statOf = (file: string): fs.Stats | undefined => {
    if (!stats.has(file)) {
      const mayExist = !file.includes('/') || statOf(parentOf(file)) !== undefined;
      stats.set(file, mayExist ? lstat(root, file) : undefined);
    }
    return stats.get(file);
  };
  const readSparse = (file: string) => {
    const blob = sparse.get(file);
    return blob === undefined ? undefined : git?.bytes(['cat-file', 'blob', blob]);
  };
  const read = (file: string) => (statOf(file)?.isFile() ? readFile(root, file) : readSparse(file));
  return new Snapshot({
    ...listed,
    read,
    size: (file) => (statOf(file)?.isFile() ? statOf(file)?.size : readSparse(file)?.length),
    linkTarget(file) {
      if (statOf(file)?.isSymbolicLink())
        return fs.readlinkSync(path.join(root, file)).replaceAll(path.sep, '/');
      return standIns.has(file) ? read(file)?.toString() : undefined;
    },
  });
}
