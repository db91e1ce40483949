import fs from 'node:fs';
import path from 'node:path';
import { childOf } from '../model/repo-path.ts';
import { messageOf, UserError } from '../model/user-error.ts';
import { LINK_MODE, SUBMODULE_MODE, type Git } from './git.ts';
import { IgnoreRules } from './ignore-rules.ts';
import { Snapshot } from './snapshot.ts';

interface Listing {
  files: string[];
  submodules: string[];
  deleted?: string[];
  /** Blob ids of the files that a sparse checkout leaves off the disk. */
  sparse: Map<string, string>;
  /** Links that are plain files here, holding their target: a sparse checkout, or Windows without links. */
  standIns: Set<string>;
}

/** The files on disk, untracked ones included unless they are ignored. */
export function workTreeSnapshot(root: string, git: Git | undefined): Snapshot {
  const { files, submodules, deleted, sparse, standIns } = git ? listWithGit(git) : listByWalking(root);
  const stats = new Map<string, fs.Stats | undefined>();
  const statOf = (file: string) => {
    if (!stats.has(file)) stats.set(file, lstat(path.join(root, file)));
    return stats.get(file);
  };
  const readSparse = (file: string) => {
    const blob = sparse.get(file);
    return blob === undefined ? undefined : git?.bytes(['cat-file', 'blob', blob]);
  };
  const read = (file: string) => (statOf(file)?.isFile() ? readFile(root, file) : readSparse(file));
  return new Snapshot({
    files,
    submodules,
    deleted,
    read,
    size: (file) => (statOf(file)?.isFile() ? statOf(file)?.size : readSparse(file)?.length),
    linkTarget(file) {
      if (statOf(file)?.isSymbolicLink())
        return fs.readlinkSync(path.join(root, file)).replaceAll(path.sep, '/');
      return standIns.has(file) ? read(file)?.toString() : undefined;
    },
  });
}

function listWithGit(git: Git): Listing {
  const [files, deleted] = [new Set<string>(), new Set<string>()];
  const listing: Listing = { files: [], submodules: [], sparse: new Map(), standIns: new Set() };
  let linkSetting: string | undefined;
  const lacksLinks = () => (linkSetting ??= git.ask(['config', '--bool', 'core.symlinks']) ?? '') === 'false';
  const flags = ['-z', '-t', '--stage', '--cached', '--deleted', '--others', '--exclude-standard'];
  for (const entry of git.fields(['ls-files', ...flags])) {
    const tag = entry[0];
    const file = entry.slice(tag === '?' ? 2 : entry.indexOf('\t') + 1);
    if (tag === 'R') deleted.add(file);
    // An untracked directory is listed only when it is a repository of its own.
    else if (file.endsWith('/') || (tag !== '?' && entry.startsWith(SUBMODULE_MODE, 2))) {
      listing.submodules.push(file.replace(/\/$/, ''));
    } else files.add(file);
    if (tag !== '?' && entry.startsWith(LINK_MODE, 2) && (tag === 'S' || lacksLinks()))
      listing.standIns.add(file);
    if (tag === 'S') listing.sparse.set(file, entry.split(' ')[2] ?? '');
  }
  return { ...listing, files: [...files].filter((file) => !deleted.has(file)), deleted: [...deleted] };
}

function listByWalking(root: string): Listing {
  const listing: Listing = { files: [], submodules: [], sparse: new Map(), standIns: new Set() };
  const ignoreRules = new IgnoreRules((file) =>
    lstat(path.join(root, file))?.isFile() ? readFile(root, file).toString() : undefined,
  );
  const walk = (directory: string) => {
    for (const entry of fs.readdirSync(path.join(root, directory), { withFileTypes: true })) {
      const file = childOf(directory, entry.name);
      if (entry.name === '.git' || entry.name === 'node_modules') continue;
      if (ignoreRules.ignores(entry.isDirectory() ? `${file}/` : file)) continue;
      if (entry.isDirectory()) walk(file);
      else listing.files.push(file);
    }
  };
  walk('');
  return listing;
}

function lstat(file: string): fs.Stats | undefined {
  try {
    return fs.lstatSync(file, { throwIfNoEntry: false });
  } catch {
    // Paths come from prose, so some are too long or pass through a file.
    return undefined;
  }
}

function readFile(root: string, file: string): Buffer {
  try {
    return fs.readFileSync(path.join(root, file));
  } catch (error) {
    throw new UserError(`Cannot read ${file}: ${messageOf(error)}`, 'Check its permissions and try again.');
  }
}
