// The paths of a policy. Matching backtracks to the last wildcard only, so no pattern can hang the guard.

import { isWithin, parentOf } from './repo-path.ts';

const MAX_ALTERNATIVES = 256;
const WILDCARD_START = /[*?]|\{(?=[^}]*[,{])/;

interface Parsed {
  prefix: string;
  /** The names of each spelling that braces make. Absent without wildcards. */
  alternatives?: string[][];
}

/** Hundreds of patterns may meet thousands of paths. */
const parsedPatterns = new Map<string, Parsed>();

/**
 * Whether `path` is, or lies below, something that `pattern` names. Both are relative to the root.
 * Knows `*` (dot files included), `?`, `**` and `{a,b}`. Brackets are literal, as in `app/[id]/`.
 */
export function matchesPattern(pattern: string, path: string): boolean {
  const { prefix, alternatives } = parse(pattern);
  if (!path.startsWith(prefix) || !isWithin(path, prefix)) return false;
  if (!alternatives) return true;
  const names = path.split('/');
  return alternatives.some((parts) => matchesSequence(parts, names, '**', matchesName));
}

/** Whether `pattern` could match `directory` or anything below it. */
export function reachesInto(pattern: string, directory: string): boolean {
  const { prefix, alternatives } = parse(pattern);
  if (isWithin(prefix, directory)) return true;
  if (!isWithin(directory, prefix)) return false;
  if (!alternatives) return true;
  const names = directory.split('/');
  return alternatives.some((parts) =>
    parts
      .slice(0, Math.min(parts.indexOf('**'), names.length))
      .every((part, at) => matchesName(part, names[at] ?? '')),
  );
}

/** The deepest path that holds everything that `pattern` matches. */
export function literalPrefix(pattern: string): string {
  const wildcard = pattern.search(WILDCARD_START);
  const literal = wildcard < 0 ? pattern : parentOf(pattern.slice(0, wildcard));
  return literal.endsWith('/') ? literal.slice(0, -1) : literal;
}

/** Whether `path` is covered by one of `paths` and by none of `except`. */
export function coversPath(
  { paths, except }: { paths: readonly string[]; except: readonly string[] },
  path: string,
): boolean {
  const matches = (pattern: string) => matchesPattern(pattern, path);
  return paths.some(matches) && !except.some(matches);
}

export function hasWildcard(pattern: string): boolean {
  return /[*?]|\{.*,.*\}/.test(pattern);
}

export function expandBraces(pattern: string): string[] {
  const done: string[] = [];
  const pending = [pattern];
  for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
    const text = next;
    const group = /\{([^{},]*,[^{}]*)\}/.exec(text);
    if (!group?.[1] || done.length + pending.length >= MAX_ALTERNATIVES) {
      done.push(text);
      continue;
    }
    const [before, after] = [text.slice(0, group.index), text.slice(group.index + group[0].length)];
    for (const choice of group[1].split(',').reverse()) pending.push(before + choice + after);
  }
  return done;
}

function parse(pattern: string): Parsed {
  let parsed = parsedPatterns.get(pattern);
  if (!parsed) {
    // Each ends in `**`, since a pattern also covers what lies below it.
    const namesOf = (text: string) => [...text.split('/').filter(Boolean), '**'];
    const alternatives = WILDCARD_START.test(pattern) ? expandBraces(pattern).map(namesOf) : undefined;
    parsed = { prefix: literalPrefix(pattern), alternatives };
    parsedPatterns.set(pattern, parsed);
  }
  return parsed;
}

function matchesName(pattern: string, name: string): boolean {
  if (pattern === name) return true;
  return /[*?]/.test(pattern) && matchesSequence(pattern, name, '*', (a, b) => a === '?' || a === b);
}

function matchesSequence(
  pattern: ArrayLike<string>,
  items: ArrayLike<string>,
  wildcard: string,
  matchesOne: (part: string, item: string) => boolean,
): boolean {
  let at = 0;
  let item = 0;
  let lastWildcard = -1;
  let resumeAt = 0;
  while (item < items.length) {
    const part = pattern[at];
    if (part === wildcard) {
      lastWildcard = at++;
      resumeAt = item;
    } else if (part !== undefined && matchesOne(part, items[item] ?? '')) {
      at++;
      item++;
    } else if (lastWildcard >= 0) {
      at = lastWildcard + 1;
      item = ++resumeAt;
    } else return false;
  }
  while (pattern[at] === wildcard) at++;
  return at === pattern.length;
}
