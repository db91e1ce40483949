import { chainTo, childOf, parentOf } from '../../../model/repo-path.ts';
import type { Table } from '../../table.ts';
import type { FileEffect } from '../../trace/effect.ts';
import { linesOf } from '../../unknown.ts';
import { pathIn } from '../../world/paths.ts';
import { isIgnoredBy } from '../ignore-file.ts';
import { EVERYTHING, Pathspec } from './pathspec.ts';
import type { GitCall, Subcommand } from './subcommand.ts';

export const STAGING: Table<Subcommand> = {
  'add stage': add,
  'update-index'(call) {
    const pathspec = new Pathspec(call, pathsGivenTo(call));
    if (call.options.has('--add')) stage(call, namedFiles(pathspec));
  },
  commit,
  reset(call) {
    const paths = call.options.operands.filter((word) => !/^(HEAD|@)([~^].*)?$/.test(word));
    if (!call.options.has('--soft')) unstage(call, new Pathspec(call, paths.length > 0 ? paths : EVERYTHING));
    if (call.options.has('--hard --keep --merge')) rewind(call);
  },
};

function add(call: GitCall): void {
  const { options } = call;
  const paths = pathsGivenTo(call);
  const isBlanket = paths.length === 0 && options.has('-A --all -u --update');
  const pathspec = new Pathspec(call, isBlanket ? EVERYTHING : paths);
  if (options.has('-u --update -p --patch --renormalize')) stage(call, trackedChanges(call, pathspec));
  else if (!options.has('--refresh')) stage(call, [...namedFiles(pathspec), ...addableFiles(call, pathspec)]);
}

function commit(call: GitCall): void {
  const { process, options } = call;
  const { index } = process.trace;
  const pathspec = new Pathspec(call, options.operands.length > 0 ? options.operands : EVERYTHING);
  const named = namedFiles(pathspec).filter((path) => exists(call, path));
  const changed =
    options.operands.length > 0 || options.has('-a --all') ? trackedChanges(call, pathspec) : [];
  const stagedBefore = pathspec.watched('stage', ['staged']).filter((path) => !isUnstaged(call, path));
  stage(call, [...named, ...changed, ...stagedBefore]);
  // What is committed can no longer be taken back by a later `git reset`.
  index.clear();
  process.trace.hasCommitted = true;
}

function namedFiles(pathspec: Pathspec): string[] {
  return pathspec.keepWatched('stage', pathspec.namedFiles());
}

function addableFiles(call: GitCall, pathspec: Pathspec): string[] {
  const isForced = call.options.has('-f --force');
  const written = pathspec.writtenEarlier('stage');
  const ignored = new Set(isForced ? [] : call.checkout.ignored(written));
  const found = pathspec.watched('stage', isForced ? ['addable', 'ignored'] : ['addable']);
  return [...found, ...written.filter((path) => !ignored.has(path))].filter(
    (path) => exists(call, path) && (isForced || !isNewlyIgnored(call, path)),
  );
}

/** On the command line, in a file or on the input. */
function pathsGivenTo({ process, options }: GitCall): string[] {
  const file = options.has('--stdin') ? '-' : options.value('--pathspec-from-file');
  if (file === undefined) return options.operands;
  return linesOf(process.read(file)(), options.has('-z --pathspec-file-nul') ? '\0' : '\n');
}

/** Dropping one's own commits, or catching up with a branch, is no edit. Undoing what the base branch has is one. */
function rewind(call: GitCall): void {
  const [revision = 'HEAD'] = call.options.operands;
  // After a commit in the same call, `HEAD~1` is no longer what git would say now.
  if (revision === 'HEAD' || call.process.trace.hasCommitted) return;
  const pathspec = new Pathspec(call, EVERYTHING);
  const rewound = call.checkout.rewoundBy(revision, pathspec.watchedPatterns('write'));
  for (const path of pathspec.keepWatched('write', rewound)) call.process.write(pathspec.absolute(path));
}

/** `git add -A && git reset .env` leaves `.env` unstaged, and is harmless. */
export function unstage({ process, checkout }: GitCall, pathspec: Pathspec): void {
  const { index, effects, unstaged } = process.trace;
  const matches = (path: string) => pathspec.matches(path.slice(checkout.root.length + 1));
  unstaged.push(matches);
  for (const [path, effect] of index) {
    if (matches(path) && index.delete(path)) effects.delete(effect);
  }
}

function stage({ process, checkout }: GitCall, paths: readonly string[]): void {
  for (const path of paths) {
    const effect: FileEffect = { type: 'stage', path: pathIn(checkout.root, path) };
    if (process.trace.index.has(effect.path)) continue;
    process.trace.index.set(effect.path, effect);
    process.record(effect);
  }
}

/** Staging a deletion commits nothing of the file. */
function trackedChanges(call: GitCall, pathspec: Pathspec): string[] {
  const written = call.checkout.filesIn('tracked', pathspec.writtenEarlier('stage'));
  return [...pathspec.watched('stage', ['changed']), ...written].filter(
    (path) => exists(call, path) && !isUnstaged(call, path),
  );
}

function exists({ process, checkout }: GitCall, path: string): boolean {
  return process.trace.files.kind(pathIn(checkout.root, path)) !== undefined;
}

function isUnstaged({ process, checkout }: GitCall, path: string): boolean {
  return process.trace.unstaged.some((matches) => matches(pathIn(checkout.root, path)));
}

/** By an ignore file that this same call wrote, which git has not seen. */
function isNewlyIgnored({ process, checkout }: GitCall, path: string): boolean {
  const { files } = process.trace;
  const ignoreFiles = chainTo(parentOf(path)).map((directory) => [
    directory,
    childOf(directory, '.gitignore'),
  ]);
  return [...ignoreFiles, ['', '.git/info/exclude']].some(([directory = '', name = '']) => {
    const file = pathIn(checkout.root, name);
    return (
      files.isWritten(file) &&
      isIgnoredBy(files.content(file)(), path.slice(directory.length).replace(/^\//, ''))
    );
  });
}
