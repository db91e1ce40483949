import type { Process } from '../trace/process.ts';
import { isKnown, UNKNOWN } from '../unknown.ts';
import { pathIn } from '../world/paths.ts';
import { escapeRegExp, translateClasses } from './posix-regex.ts';

const GLOB_TOKEN = /\\.|\*+|\[[!^]?\]?(?:\[:\w+:\]|[^\]])*\]|./gsu;

/** `!(a|b)` and `@(a|b)`, with what stands before and after. */
const EXTENDED_GLOB = /^(.*?)([!@+])\(([^()]*)\)(.*)$/s;

export function escapeGlob(text: string): string {
  return text.replace(/[*?[(\\]/g, '\\$&');
}

export function unescapeGlob(pattern: string): string {
  return pattern.replace(/\\(.)/gs, '$1');
}

export function isGlob(pattern: string): boolean {
  return /[*?]|\[.+\]|[!@+]\(/.test(pattern.replace(/\\./gs, ''));
}

/** A test for a shell pattern, in which `*` also matches "/". */
export function globMatcher(pattern: string, ignoreCase = false): (text: string) => boolean {
  const runs = [''];
  for (const token of pattern.match(GLOB_TOKEN) ?? []) {
    if (token.startsWith('*')) runs.push('');
    else runs.push(`${runs.pop() ?? ''}${tokenSource(token)}`);
  }
  // A look-ahead never backtracks, so each middle run is taken once, at its first place.
  const middle = runs.slice(1, -1).map((run, index) => `(?=(.*?${run}))(?:\\${index + 1})`);
  const source =
    runs.length === 1 ? runs.join('') : `${runs[0] ?? ''}${middle.join('')}.*${runs.at(-1) ?? ''}`;
  try {
    const expression = new RegExp(`^${source}$`, ignoreCase ? 'si' : 's');
    return (text) => expression.test(text);
  } catch {
    return (text) => text === pattern;
  }
}

/** The existing paths that a pattern names, spelt as it spells them. `**` goes to any depth, as in zsh. */
export function expandGlob(process: Process, pattern: string): string[] {
  if (pattern.startsWith(UNKNOWN) || !process.filesCount) return [];
  const segments = pattern.split('/');
  let paths = [segments[0] === '' ? '/' : ''];
  for (const [index, segment] of segments.entries()) {
    const isLast = index === segments.length - 1;
    if (segment !== '')
      paths = isLast
        ? lastNames(process, paths, segment)
        : paths.flatMap((parent) => expandSegment(process, parent, segment, false));
    else if (isLast)
      paths = paths.filter((path) => process.kind(path) === 'directory').map((path) => `${path}/`);
  }
  const { files, discovered, watchlist } = process.trace;
  const endsInName = !isGlob(segments.at(-1) ?? '');
  const found = endsInName ? paths.filter((path) => files.kind(process.resolve(path, true))) : paths;
  // `keys/*` is as good as naming the files, where `keys/` must not be read.
  const isAimed = watchlist.covers('read', process.resolve(startOfGlob(pattern)));
  if (!isAimed) for (const path of found) discovered.add(path);
  return found.sort();
}

/** The directory before the first wildcard. */
export function startOfGlob(pattern: string): string {
  const literal = pattern.replace(/[*?[].*/s, '');
  return literal.slice(0, literal.lastIndexOf('/') + 1) || '.';
}

/** Past a few thousand matches, only those that some rule cares about are kept. */
function lastNames(process: Process, parents: readonly string[], segment: string): string[] {
  const paths: string[] = [];
  for (const parent of parents) {
    const directory = process.resolve(parent || '.');
    const realPath = (path: string) => pathIn(directory, path.slice(parent.length).replace(/^\//, ''));
    const matches = expandSegment(process, parent, segment, true);
    for (const path of process.trace.watchlist.thinOut(matches, realPath, paths.length)) paths.push(path);
  }
  return paths;
}

function expandSegment(process: Process, parent: string, segment: string, isLast: boolean): string[] {
  const child = (name: string) => (parent === '' ? name : pathIn(parent, name));
  if (!isGlob(segment)) return [child(unescapeGlob(segment))];
  const directory = process.resolve(parent || '.');
  if (!isKnown(directory)) return [];
  process.trace.step();
  if (segment === '**') {
    const visible = (path: string) => !path.slice(directory.length).includes('/.');
    const found = process.trace.watchlist
      .listing(directory, ({ path }) => visible(path))
      .filter(({ path, kind }) => visible(path) && (isLast || kind === 'directory'))
      .map(({ path }) => child(path.slice(pathIn(directory, '_').length - 1)));
    return isLast ? found : [parent, ...found];
  }
  const matches = nameMatcher(segment);
  return [...process.trace.files.entries(directory)]
    .filter(
      ([name, kind]) => (isLast || kind !== 'file') && (segment.startsWith('.') || !name.startsWith('.')),
    )
    .filter(([name]) => matches(name))
    .map(([name]) => child(name));
}

function nameMatcher(segment: string): (name: string) => boolean {
  const [, before = '', operator, choices = '', after = ''] = EXTENDED_GLOB.exec(segment) ?? [];
  if (operator === undefined) return globMatcher(segment);
  const fitsAround = globMatcher(`${before}*${after}`);
  const tests = choices.split('|').map((choice) => globMatcher(before + choice + after));
  return (name) => fitsAround(name) && tests.some((matches) => matches(name)) !== (operator === '!');
}

function tokenSource(token: string): string {
  if (token === '?') return '.';
  if (token.startsWith('[') && token.length > 2) return translateClasses(token.replace(/^\[!/, '[^'));
  return escapeRegExp(token.replace(/^\\(?=.)/s, ''));
}
