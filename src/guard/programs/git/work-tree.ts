// Subcommands that change named files. Moving between branches (switch, merge, pull, stash) is no one's edit.
import { chainTo, isWithin, parentOf } from '../../../model/repo-path.ts';
import type { Table } from '../../table.ts';
import { UNKNOWN_OUTPUT } from '../../unknown.ts';
import type { GitState } from '../../world/world.ts';
import { COPY_TOOLS } from '../files/copy.ts';
import { applyTo, filesOfDiff } from '../files/patch.ts';
import { matchesIgnorePattern } from '../ignore-file.ts';
import { readAll } from '../text/filters.ts';
import { switchBranch } from './branches.ts';
import { EVERYTHING, Pathspec } from './pathspec.ts';
import { unstage } from './staging.ts';
import type { GitCall, Subcommand } from './subcommand.ts';

export const WORK_TREE: Table<Subcommand> = {
  rm(call) {
    const pathspec = new Pathspec(call, call.options.operands);
    unstage(call, pathspec);
    const named = pathspec.namedFiles();
    const swept = named.length < call.options.operands.length ? pathspec.watched('write', ['tracked']) : [];
    for (const path of [...named, ...swept].map((file) => pathspec.absolute(file))) {
      if (!call.options.has('--cached')) call.process.remove(path);
      // The file stays on disk, but the next commit deletes it for everyone else.
      else if (!call.process.trace.watchlist.covers('stage', path))
        call.process.record({ type: 'delete', path });
    }
  },
  mv: ({ process }) => COPY_TOOLS.mv?.(process),
  revert(call) {
    for (const commit of call.options.operands)
      restore(call, commit.includes('..') ? commit : `${commit}^!`, EVERYTHING);
  },
  checkout(call) {
    const { operands, separatorAt } = call.options;
    const [first] = operands;
    const startsWithPath =
      first !== undefined && (call.process.kind(first) !== undefined || /[*:]/.test(first));
    const revisions = separatorAt ?? (startsWithPath ? 0 : 1);
    if (operands.length <= revisions || call.options.has('-b -B --orphan')) {
      switchBranch(call);
      return;
    }
    restore(call, revisions > 0 ? first : undefined, operands.slice(revisions));
  },
  restore(call) {
    const { options } = call;
    if (options.has('-S --staged')) unstage(call, new Pathspec(call, options.operands));
    if (!options.has('-S --staged') || options.has('-W --worktree'))
      restore(call, options.value('-s --source'), options.operands);
  },
  clean,
  'apply am': applyPatch,
};

function clean(call: GitCall): void {
  const { options, process } = call;
  if (!options.has('-f --force')) return;
  const pathspec = new Pathspec(call, options.operands.length > 0 ? options.operands : ['.']);
  const states: GitState[] = [];
  if (!options.has('-X')) states.push('untracked');
  if (options.has('-x -X')) states.push('ignored');
  const isExcluded = (path: string) =>
    options.values('-e --exclude').some((pattern) => matchesIgnorePattern(pattern, path));
  const found = pathspec.watched('write', states).filter((path) => !isExcluded(path));
  const entersDirectories = options.has('-d') || options.operands.length > 0;
  for (const path of entersDirectories ? found : inTrackedDirectories(call, found))
    process.remove(pathspec.absolute(path));
}

function inTrackedDirectories({ checkout }: GitCall, paths: readonly string[]): string[] {
  const directories = [...new Set(paths.map(parentOf))].filter((directory) => directory !== '');
  const tracked = new Set(
    checkout.filesIn('tracked', directories).flatMap((file) => chainTo(parentOf(file))),
  );
  return paths.filter((path) => parentOf(path) === '' || tracked.has(parentOf(path)));
}

/** The paths of a diff that git made start at the root. `git apply` skips those outside the current directory. */
function applyPatch({ process, options, checkout }: GitCall): void {
  const onlyReports = options.has('--check --stat --numstat --summary --abort --continue --skip');
  if (onlyReports && !options.has('--apply')) return;
  const diff = readAll(process, options.operands)();
  const start = (/^diff --git /m.test(diff) ? process.in(checkout.root) : process).in(
    options.value('--directory'),
  );
  const isSelected = (path = '') => {
    const isIn = (flag: string) =>
      options.values(flag).some((pattern) => matchesIgnorePattern(pattern, path));
    const isInReach = process.state.argv[0] === 'am' || isWithin(start.resolve(path), process.resolve('.'));
    return isInReach && !isIn('--exclude') && (!options.has('--include') || isIn('--include'));
  };
  for (const file of filesOfDiff(diff, Number(options.value('-p') ?? 1), options.has('-R --reverse'))) {
    if (isSelected(file.after ?? file.before)) applyTo(start, file);
  }
}

/** Only files that differ from the revision change. Going back to what git or the base branch already has is a restoration. */
function restore(call: GitCall, revision: string | undefined, paths: readonly string[]): void {
  const pathspec = new Pathspec(call, paths);
  const patterns = pathspec.watchedPatterns('write');
  const differing = call.checkout.differingFrom(revision ?? 'HEAD', patterns) ?? pathspec.namedFiles();
  const manner = call.checkout.isBase(revision ?? 'HEAD') ? 'restore' : undefined;
  for (const path of pathspec.keepWatched('write', differing))
    call.process.write(pathspec.absolute(path), UNKNOWN_OUTPUT, manner);
}
