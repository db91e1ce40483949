// Which files a rule's patterns cover. Rules are read with composed accents, and a file's name may have either kind.
import { expandBraces, literalPrefix, matchesPattern } from '../model/path-pattern.ts';
import type { Snapshot } from '../repo/snapshot.ts';

interface Scope {
  paths: readonly string[];
  except: readonly string[];
}

const WILDCARD_OR_OUTER_SLASH = /\/?\*\*\/?|[*?]|^\/|\/$/;

/** The files that `paths` cover and `except` does not. Only the directories that can match are searched. */
export function filesCovered(
  snapshot: Snapshot,
  paths: readonly string[],
  except: readonly string[] = [],
): string[] {
  const covered = paths.flatMap(expandBraces).flatMap((pattern) =>
    spellingsOf(literalPrefix(pattern))
      .flatMap((start) => (snapshot.lists(start) ? [start] : snapshot.filesUnder(start)))
      .filter(mayMatch([pattern]))
      .filter((file) => restricts({ paths: [pattern], except }, file)),
  );
  return [...new Set(covered)];
}

export function restricts({ paths, except }: Scope, path: string): boolean {
  return covers(paths, path) && !covers(except, path);
}

/** Whether one of `patterns` covers `path`. */
export function covers(patterns: readonly string[], path: string): boolean {
  return patterns.some((pattern) => matchesPattern(pattern.normalize(), path.normalize()));
}

/** A quick test that rules out most paths: a match must hold a pattern's longest piece of literal text. */
export function mayMatch(patterns: readonly string[]): (path: string) => boolean {
  const pieces = patterns.flatMap(expandBraces).flatMap((pattern) => {
    const [longest = ''] = pattern.split(WILDCARD_OR_OUTER_SLASH).sort((a, b) => b.length - a.length);
    return spellingsOf(longest);
  });
  return (path) => pieces.some((piece) => path.includes(piece));
}

/** As it is, with composed accents, and with separate ones as macOS stores them. */
export function spellingsOf(path: string): string[] {
  return [...new Set([path, path.normalize('NFC'), path.normalize('NFD')])];
}
