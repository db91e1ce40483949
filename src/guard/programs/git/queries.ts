// Subcommands that print. Their output may become a path, and some of them show a file's content.
import { posix } from 'node:path';
import { literalPrefix } from '../../../model/path-pattern.ts';
import { joinLines, UNKNOWN, type Output } from '../../unknown.ts';
import type { GitState } from '../../world/world.ts';
import { grep } from '../search.ts';
import type { Table } from '../table.ts';
import { currentBranch } from './branches.ts';
import { EVERYTHING, Pathspec } from './pathspec.ts';
import type { GitCall, Subcommand } from './subcommand.ts';

const NAMES_ONLY = '--stat --name-only --name-status --numstat --shortstat --quiet -s --no-patch';

export const QUERIES: Table<Subcommand> = {
  'rev-parse'(call) {
    if (call.options.has('--show-toplevel')) return { output: () => `${call.checkout.root}\n` };
    return call.options.has('--abbrev-ref') && call.options.operands[0] === 'HEAD'
      ? { output: currentBranch(call) }
      : undefined;
  },
  'ls-files'(call) {
    const { options } = call;
    const others: GitState = options.has('-i --ignored') ? 'ignored' : 'untracked';
    const state = options.has('-o --others') ? others : options.has('-m --modified') ? 'changed' : 'tracked';
    const pathspec = new Pathspec(call, options.operands.length > 0 ? options.operands : ['.']);
    const here = call.process.resolve('.');
    return { output: listing(call, pathspec, here, (tops) => call.checkout.filesIn(state, tops)) };
  },
  grep: ({ process }) => grep(process, 'basic', { inGit: true }),
  'blame annotate': ({ process, options }) =>
    void options.operands.map((path) => process.kind(path) && process.read(path)),
  'diff show log cat-file'(call) {
    const { process, options, checkout } = call;
    for (const path of options.values('--output')) process.write(path);
    if (process.state.argv[0] === 'diff' && options.has('--name-only')) return { output: changedNames(call) };
    if (options.has(NAMES_ONLY) || (process.state.argv[0] === 'log' && !options.has('-p --patch')))
      return undefined;
    for (const operand of options.operands) {
      const stored = /^[^:]*:(?![!^(/])(.+)/.exec(operand)?.[1];
      if (stored !== undefined)
        (stored.startsWith('.') && stored.includes('/') ? process : process.in(checkout.root)).read(stored);
      else if (process.kind(operand)) process.readNamed(operand);
    }
    return undefined;
  },
};

function changedNames(call: GitCall): Output {
  const { options, checkout, process } = call;
  const revisions = options.separatorAt ?? options.operands.filter((word) => !process.kind(word)).length;
  const paths = options.operands.slice(revisions);
  const list = (tops: string[]) =>
    revisions > 0
      ? (checkout.differingFrom(options.operands[0] ?? '', tops) ?? [])
      : checkout.filesIn(options.has('--cached --staged') ? 'staged' : 'changed', tops);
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
      .thinOut(found.map((path) => pathspec.absolute(path)))
      .map((path) => posix.relative(from, path));
    for (const path of shown) process.trace.discovered.add(path);
    return joinLines(shown, options.has('-z') ? '\0' : '\n');
  };
}
