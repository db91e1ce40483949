// Reads the `s/old/new/` scripts of sed and perl, to tell which of many files they would really change.
import { toRegExp, type RegexSyntax } from '../shell/posix-regex.ts';
import type { Process } from '../trace/process.ts';
import { isKnown, UNKNOWN } from '../unknown.ts';

const SUBSTITUTION = /[\s;]*s([^\w\s\\])((?:\\.|(?!\1)[^\\])*)\1((?:\\.|(?!\1)[^\\])*)\1([gIi]*)[\s;]*/gy;

interface Substitution {
  pattern: RegExp;
  replacement: string;
}

/** Undefined unless the script is nothing but substitutions. */
export function readSubstitutions(script: string, syntax: RegexSyntax): Substitution[] | undefined {
  const substitutions: Substitution[] = [];
  let length = 0;
  for (const [whole, , source = '', replacement = '', flags = ''] of script.matchAll(SUBSTITUTION)) {
    const pattern = toRegExp(source, syntax, [...new Set(flags.toLowerCase())].join(''));
    if (!pattern) return undefined;
    substitutions.push({ pattern, replacement });
    length += whole.length;
  }
  return length === script.length && length > 0 ? substitutions : undefined;
}

export function substitute(line: string, substitutions: readonly Substitution[] | undefined): string {
  if (!substitutions || !isKnown(line)) return UNKNOWN;
  const inJavaScript = (replacement: string) =>
    replacement.replace(/\\(.)|&/g, (_, escaped?: string) =>
      escaped === undefined ? '$&' : escaped.replace(/\d/, '$$$&'),
    );
  return substitutions.reduce(
    (text, { pattern, replacement }) => text.replace(pattern, inJavaScript(replacement)),
    line,
  );
}

/** A file that the agent named counts as edited. One that a glob or search turned up counts if the script matches in it. */
export function editInPlace(
  process: Process,
  paths: readonly string[],
  substitutions: readonly Substitution[] | undefined,
): void {
  const { discovered, watchlist } = process.trace;
  for (const path of paths) {
    if (!discovered.has(path)) process.read(path);
    else if (!watchlist.isWatched(process.resolve(path)) || isUntouched(process.peek(path)(), substitutions))
      continue;
    process.write(path);
  }
}

function isUntouched(text: string, substitutions: readonly Substitution[] | undefined): boolean {
  return (
    isKnown(text) &&
    substitutions !== undefined &&
    substitutions.every(({ pattern }) => text.search(pattern) < 0)
  );
}
