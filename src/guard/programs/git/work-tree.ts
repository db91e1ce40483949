// Subcommands that change named files. Moving between commits (switch, merge, pull, stash) is no one's edit.
import { UNKNOWN_OUTPUT } from '../../unknown.ts';
import type { GitState } from '../../world/world.ts';
import { COPY_TOOLS } from '../copy.ts';
import { readAll } from '../filters.ts';
import { matchesIgnorePattern } from '../ignore-file.ts';
import { applyTo, filesOfDiff } from '../patch.ts';
import type { Table } from '../table.ts';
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
  clean(call) {
    const { options, process } = call;
    const pathspec = new Pathspec(call, options.operands.length > 0 ? options.operands : ['.']);
    const states: GitState[] = options.has('-X')
      ? ['ignored']
      : options.has('-x')
        ? ['untracked', 'ignored']
        : ['untracked'];
    const isKept = (path: string) =>
      options.values('-e --exclude').some((pattern) => matchesIgnorePattern(pattern, path));
    if (!options.has('-f --force')) return;
    for (const path of pathspec.watched('write', states))
      if (!isKept(path)) process.remove(pathspec.absolute(path));
  },
  'apply am'({ process, options, checkout }) {
    if (
      options.has('--check --stat --numstat --summary --abort --continue --skip') &&
      !options.has('--apply')
    )
      return;
    const diff = readAll(process, options.operands)();
    const start = /^diff --git /m.test(diff) ? process.in(checkout.root) : process;
    const isSelected = (path = '') => {
      const isIn = (flag: string) =>
        options.values(flag).some((pattern) => matchesIgnorePattern(pattern, path));
      return !isIn('--exclude') && (!options.has('--include') || isIn('--include'));
    };
    for (const file of filesOfDiff(diff, Number(options.value('-p') ?? 1), options.has('-R --reverse'))) {
      if (isSelected(file.after ?? file.before)) applyTo(start.in(options.value('--directory')), file);
    }
  },
};

/** Only files that differ from the revision change. With no revision they go back to what git already has. */
function restore(call: GitCall, revision: string | undefined, paths: readonly string[]): void {
  const pathspec = new Pathspec(call, paths);
  const patterns = pathspec.watchedPatterns('write');
  const differing = call.checkout.differingFrom(revision ?? 'HEAD', patterns) ?? pathspec.namedFiles();
  const manner = revision === undefined || revision === 'HEAD' ? 'restore' : undefined;
  for (const path of pathspec.keepWatched('write', differing))
    call.process.write(pathspec.absolute(path), UNKNOWN_OUTPUT, manner);
}
