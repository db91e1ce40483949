// Turns the paths of a rule, as written, into patterns from the root. Only the files that a path names can change
// its pattern, so the policy stays the same while other files come and go.
import { matchesPattern } from '../model/path-pattern.ts';
import { chainTo, childOf, nameOf, resolvePath } from '../model/repo-path.ts';
import type { PathRestriction } from '../model/rule.ts';
import type { Snapshot } from '../repo/snapshot.ts';

const PLACEHOLDER = /<[^<>/]+>|\{[^{},/]+\}/g;

/** Undefined when every path leaves the repository. `directory` is the one that the rule's file speaks for. */
export function resolvePaths(
  restriction: PathRestriction,
  directory: string,
  snapshot: Snapshot,
): PathRestriction | undefined {
  const paths = [
    ...new Set(restriction.paths.flatMap((path) => resolveTarget(path, directory, snapshot) ?? [])),
  ];
  const except = restriction.except.flatMap(
    (path) => resolveException(path, paths, directory, snapshot) ?? [],
  );
  return paths.length > 0 ? { ...restriction, paths, except: [...new Set(except)] } : undefined;
}

/** A path counts from `directory`, or from the root when more of it exists there. */
function resolveTarget(written: string, directory: string, snapshot: Snapshot): string | undefined {
  const path = normalise(written);
  const [local, fromRoot] = [resolvePath(directory, path), resolvePath('', path)];
  if (local === undefined) return undefined;
  const slash = path.endsWith('/') ? '/' : '';
  const localDepth = depthFound(local, snapshot) - chainTo(directory).length + 1;
  const rootDepth = fromRoot === undefined ? 0 : depthFound(fromRoot, snapshot);
  // Every package may have an `.env`, and the one that is checked in is not the one to fear.
  const isUnplaced =
    /^\.env\b/.test(path) || (localDepth < 1 && rootDepth < 1 && !isIgnoredOnlyIn(directory, path, snapshot));
  if (isBareName(path) && isUnplaced) return childOf(directory, `**/${path}`);
  const isRooted = path.startsWith('/') ? rootDepth >= Math.max(localDepth, 1) : rootDepth > localDepth;
  const pattern = isRooted && !path.startsWith('./') ? (fromRoot ?? local) : local;
  return pattern === '' ? '**' : pattern + slash;
}

/** With `/data/` in `.gitignore`, `data/` is the absent one here and not `src/data/`. */
function isIgnoredOnlyIn(directory: string, name: string, snapshot: Snapshot): boolean {
  return (
    snapshot.isIgnored(childOf(directory, name)) &&
    !snapshot.isIgnored(childOf(directory, `elsewhere/${name}`))
  );
}

/** "`gen/` except `README.md`" means the one inside, so an exception may match at any depth. */
function resolveException(written: string, paths: readonly string[], directory: string, snapshot: Snapshot) {
  const path = normalise(written);
  const resolved = resolveTarget(written, directory, snapshot);
  if (resolved === undefined || /^(\*\*|\.{0,2}\/)/.test(path)) return resolved;
  // At any depth, it would cancel the rule.
  if (paths.some((pattern) => nameOf(pattern) === path)) return resolvePath(directory, path);
  const isPlaced = paths.some((pattern) => matchesPattern(pattern, resolved)) || snapshot.exists(resolved);
  return isPlaced && !isBareName(path) ? resolved : `**/${path}`;
}

function normalise(written: string): string {
  return written.replaceAll('\\', '/').replace(PLACEHOLDER, '*');
}

/** As in `.gitignore`: no slash but a final one. */
function isBareName(path: string): boolean {
  return !path.slice(0, -1).includes('/') && !/^(\.{1,2}|\*\*)\/?$/.test(path);
}

/** How many leading segments of `path` exist. */
function depthFound(path: string, snapshot: Snapshot): number {
  return chainTo(path).findLastIndex((prefix) => prefix === '' || snapshot.exists(prefix));
}
