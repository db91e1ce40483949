// A search of a whole directory reads a protected file only in the sense that matters when it would print from it.
import { posix } from 'node:path';
import { nameOf } from '../../../model/repo-path.ts';
import { toRegExp, type RegexSyntax } from '../../shell/posix-regex.ts';
import { Process, type Result } from '../../trace/process.ts';
import {
  combine,
  isKnown,
  joinLines,
  linesOf,
  NO_OUTPUT,
  UNKNOWN,
  type Output,
  type Truth,
} from '../../unknown.ts';
import { below, pathIn } from '../../world/paths.ts';
import { matchesIgnorePattern, withoutIgnored } from '../ignore-file.ts';
import { Options } from '../options.ts';

const PATTERN_FLAGS = '-e --regexp -f --file --files';
const WITHOUT_MATCH = '-L --files-without-match';
const QUIET = '-q --quiet --silent';
const COUNT = '-c --count';

export interface Search {
  options: Options;
  syntax: RegexSyntax;
  /** It prints the names of the files that match, or of those that do not. */
  lists?: 'matching' | 'others';
  isRecursive: boolean;
  skipsIgnored: boolean;
  skipsHidden: boolean;
  /** When not empty, only files that match one of these are searched. */
  include: string[];
  exclude: string[];
  /** A further test of each file, by its absolute path. */
  selects?: (file: string) => boolean;
}

export function search(process: Process, request: Search): Result {
  const { options } = request;
  const named = [...options.operands];
  const patterns = options.has(PATTERN_FLAGS) ? options.values('-e --regexp') : named.splice(0, 1);
  for (const path of options.values('-f --file')) process.read(path);
  const matches = lineTest(patterns, request);
  const searchesHere = named.length === 0 && request.isRecursive && !process.state.stdin.isPiped;
  const paths = searchesHere ? ['.'] : named;
  if (paths.length === 0) return searchInput(process.read('-'), options, matches);
  const hasMatch = (path: string) => options.has('--files') || anyLine(process.peek(path)(), matches);
  if (request.lists) return listFiles(process, paths, request, hasMatch);
  for (const path of paths) readSearched(process, path, request, hasMatch);
  if (options.has(QUIET)) return { ok: combine('||', paths.map(hasMatch)), output: NO_OUTPUT };
  const namesFiles = request.isRecursive || paths.length > 1 || options.has('-H');
  if (!namesFiles || !process.filesCount || options.has(`-h --no-filename ${COUNT}`)) return {};
  // Of each line that it prints, only the file's name is worked out.
  const found = () => paths.flatMap((path) => candidates(process, path, request)).filter(hasMatch);
  return { output: () => joinLines(found().map((path) => `${path}:${UNKNOWN}`)) };
}

function searchInput(input: Output, options: Options, matches: (line: string) => Truth): Result {
  if (options.has(QUIET)) return { ok: anyLine(input(), matches), output: NO_OUTPUT };
  if (options.has(`${COUNT} ${WITHOUT_MATCH} -l -o -n`)) return {};
  const separator = options.has('-z --null-data') ? '\0' : '\n';
  const shown = (line: string) => (matches(line) === undefined ? [UNKNOWN] : [line].filter(matches));
  return { output: () => joinLines(linesOf(input(), separator).flatMap(shown), separator) };
}

function anyLine(text: string, matches: (line: string) => Truth): Truth {
  return combine('||', linesOf(text).map(matches));
}

function listFiles(
  process: Process,
  paths: readonly string[],
  request: Search,
  hasMatch: (path: string) => Truth,
): Result {
  if (!process.filesCount) return {};
  const isShown = (path: string) => hasMatch(path) === (request.lists === 'matching');
  const found = () => paths.flatMap((path) => candidates(process, path, request)).filter(isShown);
  const separator = request.options.has('-Z -0 --null') ? '\0' : '\n';
  const isOneFile = paths.length === 1 && request.lists === 'matching';
  return {
    ok: isOneFile ? hasMatch(paths[0] ?? '') : undefined,
    output: () => joinLines(found(), separator),
  };
}

function readSearched(
  process: Process,
  path: string,
  request: Search,
  hasMatch: (path: string) => Truth,
): void {
  const { watchlist, discovered } = process.trace;
  const real = process.resolve(path);
  const isDirectory = process.kind(path) === 'directory';
  if (!process.filesCount || (isDirectory && !request.isRecursive)) return;
  if (!discovered.has(path) && watchlist.covers('read', real)) process.readNamed(path);
  else if (!request.options.has(`${QUIET} ${COUNT}`)) {
    const isReached = (file: string) => !isDirectory || isSearched(file, path, real, request);
    const printed = watchlist.filesUnder('read', real).filter(isReached).filter(hasMatch);
    for (const file of withoutIgnored(process, printed, isDirectory && request.skipsIgnored))
      process.read(file);
  }
}

/** The files that a search of `path` looks in, spelt as it would print them. */
function candidates(process: Process, path: string, request: Search): string[] {
  if (process.kind(path) !== 'directory') return [path];
  if (!request.isRecursive) return [];
  const directory = process.resolve(path);
  const files = process.trace.watchlist
    .listing(directory)
    .filter((entry) => entry.kind === 'file' && isSearched(entry.path, path, directory, request))
    .map((entry) => entry.path);
  const found = withoutIgnored(process, files, request.skipsIgnored).map((file) =>
    pathIn(path, below(directory, file)),
  );
  for (const file of found) process.trace.discovered.add(file);
  return found;
}

/** `file` lies in `directory`, which the command line calls `operand`. */
function isSearched(file: string, operand: string, directory: string, request: Search): boolean {
  const { include, exclude, skipsHidden, selects } = request;
  const relative = below(directory, file);
  const shown = posix.join(operand, relative);
  const fits = (glob: string, bare: string) => matchesIgnorePattern(glob, /\/./.test(glob) ? shown : bare);
  if (selects?.(file) === false || exclude.some((glob) => fits(glob, relative))) return false;
  if (include.length > 0) return include.some((glob) => fits(glob, nameOf(relative)));
  return !skipsHidden || !/(^|\/)\./.test(relative);
}

function lineTest(patterns: readonly string[], { options, syntax }: Search): (line: string) => Truth {
  const isSmart = options.has('-S --smart-case') && !/[A-Z]/.test(patterns.join(''));
  const flags = isSmart || options.has('-i --ignore-case') ? 'i' : '';
  const expressions = patterns.map((pattern) => {
    const expression = toRegExp(pattern, options.has('-F --fixed-strings') ? 'fixed' : syntax, flags);
    return expression && new RegExp(anchored(expression.source, options), expression.flags);
  });
  const isInverted = options.has('-v --invert-match');
  if (expressions.length === 0 || expressions.includes(undefined)) return () => undefined;
  return (line) =>
    isKnown(line) ? expressions.some((expression) => expression?.test(line)) !== isInverted : undefined;
}

function anchored(source: string, options: Options): string {
  if (options.has('-x --line-regexp')) return `^(?:${source})$`;
  return options.has('-w --word-regexp') ? String.raw`(?<!\w)(?:${source})(?!\w)` : source;
}
