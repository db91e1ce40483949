// Which files a work tree has: untracked ones too, unless they are ignored.
import { constants } from 'node:buffer';
import fs from 'node:fs';
import path from 'node:path';
import { formatNumber } from '../model/prose.ts';
import { childOf } from '../model/repo-path.ts';
import { UserError } from '../model/user-error.ts';
import { lstat, readFile } from './disk.ts';
import { LINK_MODE, SUBMODULE_MODE, type Git } from './git.ts';
import { IgnoreRules } from './ignore-rules.ts';

const MAX_FILES = 1_000_000;

export interface Listing {
  /** A file with a merge conflict is here several times. */
  files: string[];
  submodules: string[];
  deleted: string[];
  /** Blob ids of the files that a sparse checkout leaves off the disk. */
  sparse: Map<string, string>;
  /** Links that are plain files here, holding their target: a sparse checkout, or Windows without links. */
  standIns: Set<string>;
}

/** The letter before each entry of `git ls-files -t`. */
const TAG = { untracked: '?', deleted: 'R', sparse: 'S' };

const LS_FILES = [
  'ls-files',
  '-z',
  '-t',
  '--stage',
  '--cached',
  '--deleted',
  '--others',
  '--exclude-standard',
];

export function listWithGit(git: Git): Listing {
  const listing = emptyListing();
  let linkSetting: string | undefined;
  const lacksLinks = () => (linkSetting ??= git.ask(['config', '--bool', 'core.symlinks']) ?? '') === 'false';
  // "? path", or "H mode blob stage<tab>path".
  for (const entry of entriesOf(git.bytes(LS_FILES))) {
    const tag = entry[0];
    const isTracked = tag !== TAG.untracked;
    const file = entry.slice(isTracked ? entry.indexOf('\t') + 1 : 2);
    const mode = isTracked ? entry.slice(2, entry.indexOf(' ', 2)) : undefined;
    if (tag === TAG.deleted) listing.deleted.push(file);
    else if (mode === SUBMODULE_MODE) listing.submodules.push(file);
    // An untracked directory is listed only when it is a repository of its own.
    else if (!isTracked && file.endsWith('/')) listing.submodules.push(file.slice(0, -1));
    else listing.files.push(file);
    if (mode === LINK_MODE && (tag === TAG.sparse || lacksLinks())) listing.standIns.add(file);
    if (tag === TAG.sparse) listing.sparse.set(file, entry.split(' ')[2] ?? '');
  }
  const deleted = new Set(listing.deleted);
  const files = deleted.size === 0 ? listing.files : listing.files.filter((file) => !deleted.has(file));
  return { ...listing, files, deleted: [...deleted] };
}

export function listByWalking(root: string): Listing {
  const listing = emptyListing();
  const ignoreRules = new IgnoreRules((file) =>
    lstat(root, file)?.isFile() ? readFile(root, file).toString() : undefined,
  );
  const walk = (directory: string) => {
    for (const entry of fs.readdirSync(path.join(root, directory), { withFileTypes: true })) {
      const file = childOf(directory, entry.name);
      if (entry.name === '.git' || entry.name === 'node_modules') continue;
      if (ignoreRules.ignores(entry.isDirectory() ? `${file}/` : file)) continue;
      if (entry.isDirectory()) walk(file);
      else if (listing.files.push(file) > MAX_FILES) throw tooManyFiles();
    }
  };
  walk('');
  return listing;
}

function emptyListing(): Listing {
  return { files: [], submodules: [], deleted: [], sparse: new Map(), standIns: new Set() };
}

function entriesOf(output: Buffer): string[] {
  // The output may be more than a string can hold.
  const entries = output
    .toString('utf8', 0, constants.MAX_STRING_LENGTH)
    .split('\0', MAX_FILES + 2)
    .slice(0, -1);
  if (entries.length > MAX_FILES) throw tooManyFiles();
  return entries;
}

function tooManyFiles(): UserError {
  return new UserError(
    `There are more than ${formatNumber(MAX_FILES)} files here, which is the most that agents-init lists.`,
    'Run it inside one repository, and put build output and dependencies in .gitignore.',
  );
}
