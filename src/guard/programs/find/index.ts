import { lazy } from '../../lazy.ts';
import { isListed, type Table } from '../../table.ts';
import { Files } from '../../trace/files.ts';
import { Process, type Program, type Result } from '../../trace/process.ts';
import type { Entry } from '../../trace/watchlist.ts';
import { concatenated, isKnown, type Output } from '../../unknown.ts';
import { below, pathIn } from '../../world/paths.ts';
import { isFlag } from '../options.ts';
import { FindExpression } from './expression.ts';
import { asFindArguments } from './fd.ts';
import type { Found } from './properties.ts';

export const FIND_TOOLS: Table<Program> = {
  'find gfind': (process) => find(process, process.args),
  'fd fdfind': (process) => find(process, asFindArguments(process.args)),
};

interface Search {
  process: Process;
  expression: FindExpression;
  /** Which links are followed: those on the command line (`-H`), or all (`-L`). */
  follows: { starts: boolean; all: boolean };
}

function find(process: Process, args: readonly string[]): Result {
  if (!process.filesCount) return {};
  const modes = takeWhile(args, (word) => isListed('-H -L -P -E', word));
  const starts = takeWhile(args.slice(modes.length), (word) => !isFlag(word) && !isListed('( !', word));
  const outputs: Output[] = [];
  const words = args.slice(modes.length + starts.length);
  const expression = new FindExpression(words, { process, print: (output) => outputs.push(output) });
  const all = modes.includes('-L') || words.includes('-follow');
  const search = { process, expression, follows: { all, starts: all || modes.includes('-H') } };
  const walk = lazy(() => {
    for (const start of starts.length > 0 ? starts : ['.']) visit(search, start, 0, []);
    expression.finish();
  });
  if (!expression.onlyPrints) walk();
  return {
    output() {
      walk();
      return concatenated(outputs)();
    },
  };
}

/** `start` lies `startLevel` below where the search began, and was reached through links into `entered`. */
function visit(search: Search, start: string, startLevel: number, entered: readonly string[]): void {
  const { process, expression, follows } = search;
  const { files, watchlist, discovered } = process.trace;
  const top = process.resolve(start, !follows.starts);
  const kind = isKnown(top) && !entered.includes(top) ? files.kind(top) : undefined;
  const isAimedAt = watchlist.isWatched(top);
  const levelOf = (real: string) => startLevel + (real === top ? 0 : below(top, real).split('/').length);
  const shown = (real: string) => pathIn(start, below(top, real));
  const consider = (entry: Entry) => {
    const level = levelOf(entry.path);
    const found = describe(files, entry, { path: shown(entry.path), isAimedAt });
    discovered.add(found.path);
    if (level >= expression.depth.min) expression.apply(found);
    return level < expression.depth.max && !found.isPruned;
  };
  if (!kind || !consider({ path: top, kind }) || kind !== 'directory') return;
  for (const entry of watchlist.listing(top, consider)) {
    if (entry.kind === 'link' && follows.all)
      visit(search, shown(entry.path), levelOf(entry.path), [...entered, top]);
    else if (entry.kind !== 'directory') consider(entry);
  }
}

function describe(files: Files, { path, kind }: Entry, as: Pick<Found, 'path' | 'isAimedAt'>): Found {
  const isEmpty = () =>
    kind === 'directory' ? files.entries(path).size === 0 : files.content(path)() === '';
  return { ...as, kind, isEmpty, details: () => files.details(path) };
}

function takeWhile(words: readonly string[], test: (word: string) => boolean): readonly string[] {
  const end = words.findIndex((word) => !test(word));
  return end < 0 ? words : words.slice(0, end);
}
