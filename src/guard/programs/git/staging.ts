import { chainTo, childOf, parentOf } from '../../../model/repo-path.ts';
import type { FileEffect } from '../../trace/effect.ts';
import { pathIn } from '../../world/paths.ts';
import { isIgnoredBy } from '../ignore-file.ts';
import type { Table } from '../table.ts';
import { EVERYTHING, Pathspec } from './pathspec.ts';
import type { GitCall, Subcommand } from './subcommand.ts';

export const STAGING: Table<Subcommand> = {
  'add stage'(call) {
    const { options } = call;
    const isBlanket = options.operands.length === 0 && options.has('-A --all -u --update');
    const pathspec = new Pathspec(call, isBlanket ? EVERYTHING : options.operands);
    const isForced = options.has('-f --force');
    if (options.has('-u --update -p --patch')) {
      stage(call, trackedChanges(call, pathspec));
      return;
    }
    stage(call, pathspec.keepWatched('stage', pathspec.namedFiles()));
    const written = pathspec.writtenEarlier('stage');
    const ignored = isForced ? [] : call.checkout.ignored(written);
    const found = pathspec.watched('stage', isForced ? ['addable', 'ignored'] : ['addable']);
    const added = [...found, ...written.filter((path) => !ignored.includes(path))].filter((path) =>
      exists(call, path),
    );
    stage(call, isForced ? added : added.filter((path) => !isNewlyIgnored(call, path)));
  },
  'update-index'(call) {
    const pathspec = new Pathspec(call, call.options.operands);
    if (call.options.has('--add')) stage(call, pathspec.keepWatched('stage', pathspec.namedFiles()));
  },
  commit(call) {
    const { process, options } = call;
    const { index } = process.trace;
    const pathspec = new Pathspec(call, options.operands.length > 0 ? options.operands : EVERYTHING);
    stage(
      call,
      pathspec.keepWatched('stage', pathspec.namedFiles()).filter((path) => exists(call, path)),
    );
    if (options.operands.length > 0 || options.has('-a --all')) stage(call, trackedChanges(call, pathspec));
    stage(
      call,
      pathspec
        .watched('stage', ['staged'])
        .filter((path) => !index.has(pathspec.absolute(path)) && !isUnstaged(call, path)),
    );
    // What is committed can no longer be taken back by a later `git reset`.
    index.clear();
  },
  reset(call) {
    const paths = call.options.operands.filter((word) => !/^(HEAD|@)([~^].*)?$/.test(word));
    if (!call.options.has('--soft')) unstage(call, new Pathspec(call, paths.length > 0 ? paths : EVERYTHING));
  },
};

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
