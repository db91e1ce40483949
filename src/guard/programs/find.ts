import { posix } from 'node:path';
import { lazy } from '../lazy.ts';
import type { Process, Program, Result } from '../trace/process.ts';
import { isKnown, joinLines, UNKNOWN, type Output } from '../unknown.ts';
import { below, pathIn } from '../world/paths.ts';
import { FindExpression, type FindAction, type Found } from './find-expression.ts';
import { parseOptions } from './options.ts';
import type { Table } from './table.ts';

export const FIND_TOOLS: Table<Program> = {
  'find gfind': (process) => find(process, process.args),
  'fd fdfind': (process) => find(process, asFindArguments(process.args)),
};

function find(process: Process, args: readonly string[]): Result {
  const words = args.slice(
    Math.max(
      args.findIndex((word) => !/^-[HLPE]$/.test(word)),
      0,
    ),
  );
  const split = words.findIndex((word) => /^(-.|[(!]$)/.test(word));
  const starts = split < 0 ? words : words.slice(0, split);
  const expression = new FindExpression(words.slice(starts.length));
  if (!process.filesCount) return {};
  const walk = lazy(() => {
    for (const start of starts.length > 0 ? starts : ['.']) visit(process, start, expression);
  });
  // A search that only prints costs nothing unless something reads its output.
  if (expression.actions.some(({ name }) => !/^-(print|ls)/.test(name))) walk();
  const outputs = expression.actions.map((action) => perform(process, action));
  return {
    output() {
      walk();
      return outputs.map((output) => output()).join('');
    },
  };
}

/** A search by age or size counts only if it starts in a protected place. */
function visit(process: Process, start: string, { test, depth, isExact }: FindExpression): void {
  const { files, watchlist, discovered } = process.trace;
  const top = process.resolve(start, true);
  if (!isExact && !watchlist.isWatched(top)) return;
  const consider = (real: string, kind: Found['kind']) => {
    const relative = below(top, real);
    const level = relative === '' ? 0 : relative.split('/').length;
    const isEmpty = () =>
      kind === 'directory' ? files.entries(real).size === 0 : files.content(real)() === '';
    const found: Found = { path: pathIn(start, relative), kind, isEmpty };
    discovered.add(found.path);
    if (level >= depth.min) test(found);
    return level < depth.max && !found.isPruned;
  };
  const kind = isKnown(top) ? files.kind(top) : undefined;
  if (!kind || !consider(top, kind) || kind !== 'directory') return;
  for (const entry of watchlist.listing(top, ({ path }) => consider(path, 'directory'))) {
    if (entry.kind !== 'directory') consider(entry.path, entry.kind);
  }
}

function perform(process: Process, { name, command, takesAll, paths }: FindAction): Output {
  if (name === '-print' || name === '-print0') return () => joinLines(paths, name === '-print' ? '\n' : '\0');
  if (name === '-printf' || name === '-ls') return () => UNKNOWN;
  if (name === '-delete') {
    for (const path of paths) process.remove(path);
    return () => '';
  }
  const runOn = (path: string) => {
    const [where, argument] =
      name === '-execdir' ? [process.in(posix.dirname(path)), `./${posix.basename(path)}`] : [process, path];
    return where.exec(command.map((word) => word.replaceAll('{}', () => argument)));
  };
  const together = takesAll && name !== '-execdir' && paths.length > 0;
  const results = together ? [process.exec([...command.slice(0, -1), ...paths])] : paths.map(runOn);
  return () => results.map(({ output }) => output?.() ?? UNKNOWN).join('');
}

/** fd's common options, in find's words. */
function asFindArguments(args: readonly string[]): string[] {
  const execAt = args.findIndex((word) => /^(-x|-X|--exec|--exec-batch)$/.test(word));
  const valued = '-e --extension -t --type -d --max-depth -E --exclude';
  const options = parseOptions(execAt < 0 ? args : args.slice(0, execAt), { valued });
  const [pattern = '', ...starts] = options.operands;
  const skipped = [...options.values('-E --exclude'), ...(options.has('-H --hidden -u') ? [] : ['.*'])];
  const extensions = options.values('-e --extension');
  const print = options.has('-0 --print0') ? '-print0' : '-print';
  return [
    starts,
    ['-mindepth', '1', '-maxdepth', options.value('-d --max-depth') ?? 'Infinity'],
    skipped.flatMap((name) => ['-name', name, '-prune', '-o']),
    options.has('-g --glob') ? ['-name', pattern] : ['-regex', anywhereInName(pattern)],
    extensions.length > 0 ? ['-regex', `.*[.](${extensions.join('|')})`] : [],
    options.values('-t --type').flatMap((type) => ['-type', type.charAt(0)]),
    execAt < 0 ? [print] : asExec(args.slice(execAt + 1)),
  ].flat();
}

function anywhereInName(pattern: string): string {
  const [before, after] = [pattern.startsWith('^'), pattern.endsWith('$')].map((isAnchored) =>
    isAnchored ? '' : '[^/]*',
  );
  return `.*/${before ?? ''}(${pattern.replace(/^\^|\$$/g, '')})${after ?? ''}`;
}

function asExec(words: readonly string[]): string[] {
  const command = words.filter((word) => word !== ';');
  return ['-exec', ...command, ...(command.join('').includes('{}') ? [] : ['{}']), ';'];
}
