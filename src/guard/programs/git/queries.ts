// Subcommands that print. Their output may become a path, and some of them show a file's content.
import { posix } from 'node:path';
import { literalPrefix } from '../../../model/path-pattern.ts';
import { parentOf } from '../../../model/repo-path.ts';
import type { Table } from '../../table.ts';
import type { Result } from '../../trace/process.ts';
import { joinLines, UNKNOWN, type Output } from '../../unknown.ts';
import { below } from '../../world/paths.ts';
import type { GitState } from '../../world/world.ts';
import { withoutIgnored } from '../ignore-file.ts';
import { readGrep } from '../text/search-tools.ts';
import { search } from '../text/search.ts';
import { currentBranch } from './branches.ts';
import { EVERYTHING, Pathspec } from './pathspec.ts';
import type { GitCall, Subcommand } from './subcommand.ts';

const NAMES_ONLY = '--stat --name-only --name-status --numstat --shortstat --quiet -s --no-patch';

export const QUERIES: Table<Subcommand> = {
  'rev-parse'(call) {
    if (call.options.has('--git-dir --git-common-dir'))
      return { output: () => `${parentOf(call.process.trace.world.stateDirectory)}\n` };
    if (call.options.has('--show-cdup'))
      return { output: () => `${posix.relative(call.process.resolve('.'), call.checkout.root) || '.'}/\n` };
    if (call.options.has('--show-toplevel')) return { output: () => `${call.checkout.root}\n` };
    return call.options.has('--abbrev-ref') && call.options.operands[0] === 'HEAD'
      ? { output: currentBranch(call) }
      : undefined;
  },
  'ls-files'(call) {
    const { options } = call;
    const others: GitState = options.has('-i --ignored') ? 'ignored' : 'untracked';
    const states: GitState[] = [
      ...(options.has('-o --others') ? [others] : []),
      ...(options.has('-m --modified') ? ['changed' as const] : []),
    ];
    if (states.length === 0 || options.has('-c --cached')) states.push('tracked');
    const pathspec = new Pathspec(call, options.operands.length > 0 ? options.operands : ['.']);
    const here = call.process.resolve('.');
    const list = (tops: string[]) => states.flatMap((state) => call.checkout.filesIn(state, tops));
    return { output: listing(call, pathspec, here, list) };
  },
  'ls-tree'(call) {
    const [, ...paths] = call.options.operands;
    if (!call.options.has('-r') || !call.options.has('--name-only')) return undefined;
    const pathspec = new Pathspec(call, paths.length > 0 ? paths : ['.']);
    const list = (tops: string[]) => call.checkout.filesIn('tracked', tops);
    return { output: listing(call, pathspec, call.process.resolve('.'), list) };
  },
  grep: gitGrep,
  'blame annotate'({ process, options }) {
    for (const path of options.operands) if (process.kind(path)) process.read(path);
  },
  status(call) {
    if (!call.options.has('-s --short --porcelain')) return undefined;
    const { options, checkout, process } = call;
    const pathspec = new Pathspec(call, options.operands.length > 0 ? options.operands : EVERYTHING);
    const from = options.has('--porcelain') ? checkout.root : process.resolve('.');
    const marked = (state: GitState, mark: string) =>
      listing(call, pathspec, from, (tops) => checkout.filesIn(state, tops))().replace(/^(?=.)/gm, mark);
    return {
      output: () =>
        marked('changed', ' M ') + (process.args.includes('-uno') ? '' : marked('untracked', '?? ')),
    };
  },
  'diff show log cat-file'(call) {
    const { process, options } = call;
    const [subcommand] = process.state.argv;
    for (const path of options.values('--output')) process.write(path);
    if (subcommand === 'diff' && options.has('--name-only')) return { output: changedNames(call) };
    if (options.has(NAMES_ONLY) || (subcommand === 'log' && !options.has('-p --patch'))) return undefined;
    for (const operand of options.operands) readShown(call, operand);
    const showsFile = options.operands.some((operand) => /[^:]:/.test(operand));
    // Headers are all that `git apply`, at the other end of a pipe, is judged by.
    const headers = () => changedNames(call)().replace(/.+/g, `--- a/$&\n+++ b/$&\n@@${UNKNOWN}`);
    return subcommand === 'log' || showsFile ? undefined : { output: headers };
  },
};

/** It searches only what git tracks, which is much the same as not ignored. */
function gitGrep(call: GitCall): Result {
  const request = readGrep(call.process.args, 'basic');
  const { options } = request;
  const paths = options.operands.slice(options.has('-e -f') ? 0 : 1);
  const isByPattern = paths.some((word) => /^:|[*?]/.test(word));
  const pathspec = new Pathspec(call, paths);
  if (isByPattern) options.operands.splice(-paths.length, paths.length, '.');
  return search(call.process, {
    ...request,
    isRecursive: true,
    skipsIgnored: !options.has('--no-index --no-exclude-standard'),
    selects: (file) => !isByPattern || pathspec.matches(below(call.checkout.root, file)),
  });
}

/** In `revision:path`, the path starts at the root unless it starts with a dot. */
function readShown({ process, checkout, options }: GitCall, operand: string): void {
  const stored = /^[^:]*:(?![!^(/])(.+)/.exec(operand)?.[1];
  if (stored !== undefined) process.in(/^\.\.?\//.test(stored) ? '.' : checkout.root).read(stored);
  else if (process.kind(operand) && process.trace.watchlist.covers('read', process.resolve(operand))) {
    const files = process.trace.watchlist.filesUnder('read', process.resolve(operand));
    for (const file of withoutIgnored(process, files, !options.has('--no-index'))) process.read(file);
  }
}

function changedNames(call: GitCall): Output {
  const { options, checkout, process } = call;
  const count = options.separatorAt ?? options.operands.filter((word) => !process.kind(word)).length;
  const [revisions, paths] = [options.operands.slice(0, count), options.operands.slice(count)];
  const range = process.state.argv[0] === 'show' ? `${revisions[0] ?? 'HEAD'}^!` : revisions.join('..');
  const state = options.has('--cached --staged') ? 'staged' : 'changed';
  const list = (tops: string[]) =>
    range ? (checkout.differingFrom(range, tops) ?? []) : checkout.filesIn(state, tops);
  return listing(call, new Pathspec(call, paths.length > 0 ? paths : EVERYTHING), checkout.root, list);
}

function listing(
  { process, options }: GitCall,
  pathspec: Pathspec,
  from: string,
  list: (tops: string[]) => string[],
): Output {
  return () => {
    if (!process.filesCount) return UNKNOWN;
    const found = list(pathspec.included.map(literalPrefix)).filter((path) => pathspec.matches(path));
    const shown = process.trace.watchlist
      .thinOut(found, (path) => pathspec.absolute(path))
      .map((path) => posix.relative(from, pathspec.absolute(path)));
    for (const path of shown) process.trace.discovered.add(path);
    return joinLines(shown, options.has('-z') ? '\0' : '\n');
  };
}
