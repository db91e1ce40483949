// A search of a whole directory reads a protected file only in the sense that matters when it would print from it.
import { nameOf } from '../../model/repo-path.ts';
import { toRegExp, type RegexSyntax } from '../shell/posix-regex.ts';
import type { Process, Program, Result } from '../trace/process.ts';
import { isKnown, joinLines, linesOf, UNKNOWN } from '../unknown.ts';
import { below, locate, pathIn } from '../world/paths.ts';
import { matchesIgnorePattern } from './ignore-file.ts';
import { parseOptions, type Options } from './options.ts';
import type { Table } from './table.ts';

const CONTEXT = '-e --regexp -f --file -m --max-count -A -B -C --context --after-context --before-context';
const GREP_VALUED = `${CONTEXT} -d --include --exclude --exclude-dir`;
const RIPGREP_VALUED = `${CONTEXT} -g --glob --iglob -t --type -T --type-not -r --replace -d --max-depth -j -M --color --sort`;
const PATTERN_FLAGS = '-e --regexp -f --file --files';
const NAMES_ONLY = '-l --files-with-matches --files';
const NO_CONTENT = `${NAMES_ONLY} -L --files-without-match -c --count -q --quiet`;

interface Search {
  options: Options;
  syntax: RegexSyntax;
  isRecursive: boolean;
  skipsIgnored: boolean;
  skipsHidden: boolean;
  /** When not empty, only files that match one of these are searched. */
  include: string[];
  exclude: string[];
}

export const SEARCH_TOOLS: Table<Program> = {
  grep: (process) => grep(process, 'basic'),
  egrep: (process) => grep(process, 'extended'),
  fgrep: (process) => grep(process, 'fixed'),
  'rg ag ack'(process) {
    const options = parseOptions(process.args, { valued: RIPGREP_VALUED });
    const globs = options.values('-g --glob --iglob');
    const unrestricted = options.flags.filter(({ name }) => name === '-u').length;
    return search(process, {
      options,
      syntax: 'extended',
      isRecursive: true,
      skipsIgnored: unrestricted === 0 && !options.has('--no-ignore --no-ignore-vcs --unrestricted'),
      skipsHidden: unrestricted < 2 && !options.has('--hidden -.'),
      include: [
        ...globs.filter((glob) => !glob.startsWith('!')),
        ...options.values('-t --type').map((type) => `*.${type}`),
      ],
      exclude: globs.filter((glob) => glob.startsWith('!')).map((glob) => glob.slice(1)),
    });
  },
};

/** `git grep` searches only what git tracks, which is much the same as not ignored. */
export function grep(process: Process, syntax: RegexSyntax, { inGit = false } = {}): Result {
  const options = parseOptions(process.args, { valued: GREP_VALUED });
  return search(process, {
    options,
    syntax: options.has('-E -P --extended-regexp --perl-regexp') ? 'extended' : syntax,
    isRecursive: inGit || options.has('-r -R --recursive'),
    skipsIgnored: inGit && !options.has('--no-index --no-exclude-standard'),
    skipsHidden: false,
    include: options.values('--include'),
    exclude: options.values('--exclude --exclude-dir'),
  });
}

function search(process: Process, request: Search): Result {
  const { options } = request;
  const named = [...options.operands];
  const patterns = options.has(PATTERN_FLAGS) ? options.values('-e --regexp') : named.splice(0, 1);
  const matches = lineTest(patterns, request);
  const searchesHere = named.length === 0 && request.isRecursive && !process.state.stdin.isPiped;
  const paths = searchesHere ? ['.'] : named;
  const hasMatch = (path: string) => options.has('--files') || linesOf(process.peek(path)()).some(matches);
  if (options.has(NAMES_ONLY)) {
    const found = () => paths.flatMap((path) => candidates(process, path, request)).filter(hasMatch);
    const separator = options.has('-Z -0 --null') ? '\0' : '\n';
    return process.filesCount ? { output: () => joinLines(found(), separator) } : {};
  }
  for (const path of paths) readSearched(process, path, request, hasMatch);
  if (paths.length > 0 || options.has(`${NO_CONTENT} -o -n`)) return {};
  const input = process.read('-');
  const shown = (line: string) => (matches(line) === undefined ? [UNKNOWN] : [line].filter(matches));
  return { output: () => joinLines(linesOf(input()).flatMap(shown)) };
}

function readSearched(
  process: Process,
  path: string,
  request: Search,
  hasMatch: (path: string) => boolean,
): void {
  const { watchlist, discovered } = process.trace;
  const real = process.resolve(path);
  const isDirectory = process.kind(path) === 'directory';
  if (!process.filesCount || (isDirectory && !request.isRecursive)) return;
  if (!discovered.has(path) && watchlist.covers('read', real)) process.readNamed(path);
  else if (!request.options.has(NO_CONTENT)) {
    const isReached = (file: string) => !isDirectory || isSearched(below(real, file), request);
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
    .filter((entry) => entry.kind === 'file' && isSearched(below(directory, entry.path), request))
    .map((entry) => entry.path);
  const found = withoutIgnored(process, files, request.skipsIgnored).map((file) =>
    pathIn(path, below(directory, file)),
  );
  for (const file of found) process.trace.discovered.add(file);
  return found;
}

function isSearched(relative: string, { include, exclude, skipsHidden }: Search): boolean {
  if (exclude.some((glob) => matchesIgnorePattern(glob, relative))) return false;
  if (include.length > 0)
    return include.some((glob) =>
      matchesIgnorePattern(glob, glob.includes('/') ? relative : nameOf(relative)),
    );
  return !skipsHidden || !/(^|\/)\./.test(relative);
}

export function withoutIgnored(process: Process, files: string[], applies = true): string[] {
  const checkout = applies && files[0] !== undefined && locate(process.trace.world, files[0])?.checkout;
  if (!checkout) return files;
  const ignored = new Set(checkout.ignored(files.map((file) => below(checkout.root, file))));
  return files.filter((file) => !ignored.has(below(checkout.root, file)));
}

/** The test answers undefined when the line or the pattern is not known. */
function lineTest(
  patterns: readonly string[],
  { options, syntax }: Search,
): (line: string) => boolean | undefined {
  const flags = options.has('-i --ignore-case -S --smart-case') ? 'i' : '';
  const expressions = patterns.map((pattern) =>
    toRegExp(pattern, options.has('-F --fixed-strings') ? 'fixed' : syntax, flags),
  );
  const isInverted = options.has('-v --invert-match');
  if (expressions.length === 0 || expressions.includes(undefined)) return () => undefined;
  return (line) =>
    isKnown(line) ? expressions.some((expression) => expression?.test(line)) !== isInverted : undefined;
}
