// Makes the patterns that proposed rules are written with.
import { groupBy } from '../../model/group-by.ts';
import { literalPrefix } from '../../model/path-pattern.ts';
import { childOf, nameOf } from '../../model/repo-path.ts';
import type { Snapshot } from '../../repo/snapshot.ts';
import { filesCovered } from '../covered-files.ts';
import { isInert } from './scope.ts';

const MANY = 3;

/** A line of a `.gitignore`, `.gitattributes` or CODEOWNERS file in `directory`, as a pattern from the root. */
export function fromGitPattern(snapshot: Snapshot, directory: string, line: string): string {
  const anchored = line.slice(0, -1).includes('/');
  const relative = line.replace(/^\//, '').replace(/\/\*\*(\/\*)?$/, '/');
  const pattern = childOf(directory, anchored ? relative : `**/${relative}`);
  return !pattern.endsWith('/') && snapshot.isDirectory(pattern) ? `${pattern}/` : pattern;
}

/** Replaces many paths of the same shape with one glob, where it covers nothing else. Directories end in "/". */
export function condense(snapshot: Snapshot, paths: readonly string[], { from = MANY } = {}): string[] {
  return [...groupBy(paths, lastSegment)].flatMap(([last, alike]) => {
    if (alike.length < from) return alike;
    const wanted = new Set(filesCovered(snapshot, alike));
    const isExact = (glob: string) =>
      filesCovered(snapshot, [glob]).every((file) => wanted.has(file) || isInert(file));
    const byDepth = [...groupBy(alike, (path) => path.split('/').length).values()];
    const starred = byDepth.flatMap((group) => {
      const glob = starDifferences(group);
      return group.length > 1 && isExact(glob) ? [glob] : group;
    });
    const anyDepth = childOf(literalPrefix(starDifferences(alike)), `**/${last}`);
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
