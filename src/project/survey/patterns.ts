import { groupBy } from '../../model/group-by.ts';
import { coversPath, expandBraces } from '../../model/path-pattern.ts';
import { childOf, nameOf } from '../../model/repo-path.ts';
import type { Snapshot } from '../../repo/snapshot.ts';
import { isInert } from './scope.ts';

const MANY = 3;

/** The files that `paths` cover and `except` does not. Only the directories that can match are searched. */
export function filesCovered(
  snapshot: Snapshot,
  paths: readonly string[],
  except: readonly string[] = [],
): string[] {
  const covered = paths.flatMap(expandBraces).flatMap((pattern) => {
    const start = literalPart(pattern);
    const nearby = snapshot.lists(start) ? [start] : snapshot.filesUnder(start);
    return nearby
      .filter(mayMatch([pattern]))
      .filter((file) => coversPath({ paths: [pattern], except }, file));
  });
  return [...new Set(covered)];
}

/** A quick test that rules out most paths: a match must hold a pattern's longest piece of literal text. */
export function mayMatch(patterns: readonly string[]): (path: string) => boolean {
  const pieces = patterns.flatMap(expandBraces).map((pattern) => {
    const [longest = ''] = pattern.split(/\/?\*\*\/?|[*?]|^\/|\/$/).sort((a, b) => b.length - a.length);
    return longest;
  });
  return (path) => pieces.some((piece) => path.includes(piece));
}

/** The leading segments of a pattern that hold no wildcard. */
export function literalPart(pattern: string): string {
  const segments = pattern.split('/').filter((segment) => segment !== '');
  const firstWild = segments.findIndex((segment) => /[*?{]/.test(segment));
  return (firstWild < 0 ? segments : segments.slice(0, firstWild)).join('/');
}

/** A line of a `.gitignore`, `.gitattributes` or CODEOWNERS file in `directory`, as a pattern from the root. */
export function fromGitPattern(snapshot: Snapshot, directory: string, line: string): string {
  const anchored = line.slice(0, -1).includes('/');
  const relative = line.replace(/^\//, '').replace(/\/\*\*(\/\*)?$/, '/');
  const pattern = childOf(directory, anchored ? relative : `**/${relative}`);
  return !pattern.endsWith('/') && snapshot.isDirectory(pattern) ? `${pattern}/` : pattern;
}

/** Replaces many paths of the same shape with one glob, where it covers nothing else. Directories end in "/". */
export function condense(snapshot: Snapshot, paths: readonly string[], many = MANY): string[] {
  return [...groupBy(paths, lastSegment)].flatMap(([last, alike]) => {
    if (alike.length < many) return alike;
    const wanted = new Set(filesCovered(snapshot, alike));
    const isExact = (glob: string) =>
      filesCovered(snapshot, [glob]).every((file) => wanted.has(file) || isInert(file));
    const byDepth = [...groupBy(alike, (path) => path.split('/').length).values()];
    const starred = byDepth.flatMap((group) => {
      const glob = starDifferences(group);
      return group.length >= Math.min(many, 2) && isExact(glob) ? [glob] : group;
    });
    const anyDepth = childOf(literalPart(starDifferences(alike)), `**/${last}`);
    return starred.length >= MANY && isExact(anyDepth) ? [anyDepth] : starred;
  });
}

function lastSegment(path: string): string {
  return path.endsWith('/') ? `${nameOf(path.slice(0, -1))}/` : nameOf(path);
}

function starDifferences(paths: readonly string[]): string {
  const [first = [], ...others] = paths.map((path) => path.split('/'));
  return first
    .map((segment, at) => (others.every((other) => other[at] === segment) ? segment : '*'))
    .join('/');
}
