import fs from 'node:fs';
import path from 'node:path';
import type { FileChange } from '../model/file-change.ts';
import { chainTo, parentOf } from '../model/repo-path.ts';
import { messageOf, UserError } from '../model/user-error.ts';
import { lstat } from '../repo/disk.ts';
import { bytesAfter } from '../repo/text.ts';
import { refuseToGarble, type Plan } from './plan.ts';

/** Inside the repository, so that moving a file into place is one atomic rename. */
const STAGING_DIRECTORY = '.agents-init-staging';

interface StagedChange {
  file: string;
  target: string;
  /** Absent for a removal. */
  replacement?: string;
  /** Absent for a new file. */
  backup?: string;
}

/** Refuses when the disk does not hold what the plan was made from. */
export function applyPlan(root: string, plan: Plan): void {
  for (const change of plan.changes) {
    const file = path.join(root, change.path);
    const onDisk = lstat(root, change.path);
    if ('remove' in change && !onDisk && plan.before.lists(change.path)) {
      throw new UserError(
        `${change.path} is outside the sparse checkout and cannot be removed from here, so nothing was changed.`,
        'Run `git sparse-checkout disable`, or use a full clone, then run this again.',
      );
    }
    // Someone may have edited it while they looked at the plan.
    if ('text' in change && onDisk?.isFile() && !plan.original(change.path)?.equals(fs.readFileSync(file))) {
      throw new UserError(`${change.path} changed meanwhile, so nothing was written.`, 'Run this again.');
    }
  }
  applyChanges(root, plan.changes);
}

/** Makes all of the changes or none. A file keeps its encoding and mode, and is never seen half written. */
export function applyChanges(root: string, changes: readonly FileChange[]): void {
  if (changes.length === 0) return;
  const staging = path.join(root, STAGING_DIRECTORY);
  const done: StagedChange[] = [];
  let current = STAGING_DIRECTORY;
  try {
    openStaging(staging);
    const staged = changes.map((change, index) => {
      current = change.path;
      return stage(root, change, path.join(staging, String(index)));
    });
    for (const change of staged) {
      current = change.file;
      moveIntoPlace(change);
      done.push(change);
    }
  } catch (error) {
    for (const change of done.reverse()) moveIntoPlace({ ...change, replacement: change.backup });
    if (error instanceof UserError) throw error;
    throw new UserError(
      `Cannot write ${current}: ${messageOf(error)}. Nothing was changed.`,
      'Check its permissions and the free space on the disk, then run this again.',
    );
  } finally {
    fs.rmSync(staging, { recursive: true, force: true });
    const touched = done.map((change) => change.file);
    for (const file of [...touched, current]) removeEmptyParents(root, file);
  }
}

function openStaging(staging: string): void {
  // A killed run leaves the directory behind: git ignores it, and the next run clears it.
  fs.rmSync(staging, { recursive: true, force: true });
  fs.mkdirSync(staging);
  fs.writeFileSync(path.join(staging, '.gitignore'), '*\n');
}

function stage(root: string, change: FileChange, stem: string): StagedChange {
  const target = 'text' in change ? throughLinks(path.join(root, change.path)) : path.join(root, change.path);
  const inside = path.relative(fs.realpathSync(root), throughLinks(path.dirname(target)));
  if (inside.split(path.sep)[0] === '..' || path.isAbsolute(inside)) {
    throw new Error('a link leads out of the repository');
  }

  const staged: StagedChange = { file: change.path, target };
  const existing = fs.lstatSync(target, { throwIfNoEntry: false });
  if (existing) {
    if (existing.isDirectory()) throw new Error('it is a directory');
    if (!(existing.mode & fs.constants.S_IWUSR)) throw new Error('it is read-only');
    staged.backup = `${stem}.old`;
    fs.cpSync(target, staged.backup, { verbatimSymlinks: true, preserveTimestamps: true });
  }
  if ('remove' in change) return staged;

  staged.replacement = `${stem}.new`;
  if ('linkTo' in change) fs.symlinkSync(change.linkTo, staged.replacement);
  else {
    const current = existing && fs.readFileSync(target);
    if (current) refuseToGarble(change, current);
    fs.writeFileSync(staged.replacement, bytesAfter(change, current), { flush: true });
    if (existing) fs.chmodSync(staged.replacement, existing.mode);
  }
  return staged;
}

function moveIntoPlace({ target, replacement }: StagedChange): void {
  if (replacement === undefined) fs.rmSync(target, { force: true });
  else {
    fs.mkdirSync(path.dirname(target), { recursive: true });
    fs.renameSync(replacement, target);
  }
}

/** Resolves the links in the part of the path that exists. */
function throughLinks(file: string): string {
  if (fs.existsSync(file)) return fs.realpathSync(file);
  return path.join(throughLinks(path.dirname(file)), path.basename(file));
}

function removeEmptyParents(root: string, file: string): void {
  for (const directory of chainTo(parentOf(file)).slice(1).reverse()) {
    try {
      fs.rmdirSync(path.join(root, directory));
    } catch {
      return;
    }
  }
}
