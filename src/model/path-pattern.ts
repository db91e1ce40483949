// The paths of a policy. Matching backtracks to the last wildcard only, so no pattern can hang the guard.

const MAX_ALTERNATIVES = 256;

/**
 * Whether `path` is, or lies below, something that `pattern` names. Both are relative to the root.
 * Knows `*` (dot files included), `?`, `**` and `{a,b}`. Brackets are literal, as in `app/[id]/`.
 */
export function matchesPattern(pattern: string, path: string): boolean {
  const segments = path.split('/');
  return expandBraces(pattern).some((alternative) =>
    matchesSequence([...segmentsOf(alternative), '**'], segments, '**', matchesName),
  );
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

function segmentsOf(pattern: string): string[] {
  return pattern.split('/').filter((segment) => segment !== '');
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
  let [at, item, lastWildcard, resumeAt] = [0, 0, -1, 0];
  while (item < items.length) {
    const part = pattern[at];
    if (part === wildcard) [lastWildcard, resumeAt] = [at++, item];
    else if (part !== undefined && matchesOne(part, items[item] ?? '')) [at, item] = [at + 1, item + 1];
    else if (lastWildcard >= 0) [at, item] = [lastWildcard + 1, ++resumeAt];
    else return false;
  }
  while (pattern[at] === wildcard) at++;
  return at === pattern.length;
}
