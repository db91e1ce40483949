import type { PathChange } from '../../model/path-change.ts';
import { nameOf } from '../../model/repo-path.ts';
import { pathsBelow } from '../path-index.ts';

export interface Destination {
  path: string;
  /** False when only the names suggest it. */
  certain: boolean;
  /** How many files went there. */
  files: number;
}

interface ChangeIndex {
  byRemovedPath: Map<string, PathChange>;
  removedPaths: string[];
  namesakeOf: (deleted: string) => string | undefined;
}

const indexes = new WeakMap<readonly PathChange[], ChangeIndex>();

/** The path that a change takes away, if any. */
export function removedBy(change: PathChange): string | undefined {
  if (change.status === 'renamed') return change.from;
  return change.status === 'deleted' ? change.path : undefined;
}

/** The changes that take away a file, or files of a directory. */
export function removalsIn(changes: readonly PathChange[], path: string): PathChange[] {
  const { byRemovedPath, removedPaths } = indexOf(changes);
  return [path, ...pathsBelow(removedPaths, path)].flatMap((removed) => byRemovedPath.get(removed) ?? []);
}

/** Where one set of changes took a file, or most of a directory. */
export function destinationIn(changes: readonly PathChange[], path: string): Destination | undefined {
  const removals = removalsIn(changes, path);
  const { namesakeOf } = indexOf(changes);
  const votes = new Map<string, Destination>();
  for (const change of removals) {
    const certain = change.status === 'renamed';
    const to = certain ? change.path : namesakeOf(change.path);
    const inside = (removedBy(change) ?? '').slice(path.length);
    if (!to?.endsWith(inside)) continue;
    const target = to.slice(0, to.length - inside.length);
    const earlier = votes.get(target);
    votes.set(target, {
      path: target,
      certain: certain || !!earlier?.certain,
      files: (earlier?.files ?? 0) + 1,
    });
  }
  return [...votes.values()].find(({ files }) => files * 2 > removals.length);
}

/** One commit may move every file of a repository, and is then asked about many times. */
function indexOf(changes: readonly PathChange[]): ChangeIndex {
  const known = indexes.get(changes);
  if (known) return known;
  const byRemovedPath = new Map<string, PathChange>();
  for (const change of changes) {
    const path = removedBy(change);
    if (path !== undefined) byRemovedPath.set(path, change);
  }
  const index = {
    byRemovedPath,
    removedPaths: [...byRemovedPath.keys()].sort(),
    namesakeOf: namesakeFinder(changes),
  };
  indexes.set(changes, index);
  return index;
}

/** The one added file with the same name as a deleted one, or with the same path and another extension. */
function namesakeFinder(changes: readonly PathChange[]): (deleted: string) => string | undefined {
  const keysOf = (path: string) => [`${path.replace(/(?<=[^/])\.\w+$/, '')}/`, nameOf(path)];
  const added = new Map<string, string | undefined>();
  for (const { status, path } of changes) {
    if (status === 'added') for (const key of keysOf(path)) added.set(key, added.has(key) ? undefined : path);
  }
  return (deleted) => keysOf(deleted).flatMap((key) => added.get(key) ?? [])[0];
}
