import { chainTo, childOf, nameOf, parentOf, resolvePath } from '../../model/repo-path.ts';
import { PathIndex } from '../../repo/path-index.ts';
import { perSnapshot } from '../../repo/per-snapshot.ts';
import type { Snapshot } from '../../repo/snapshot.ts';

const indexOf = perSnapshot((snapshot) => new PathIndex([...snapshot.files, ...snapshot.submodules]));
const stemmedNames = perSnapshot(() => new Map<string, Map<string, string[]>>());
const foldedNames = perSnapshot(() => new Map<string, Map<string, string>>());

/** The files and directories below `directory` whose last segments are `ending`. */
export function pathsEndingIn(snapshot: Snapshot, ending: string, directory = ''): readonly string[] {
  return indexOf(snapshot).endingIn(ending, directory);
}

/** The directory of an instruction file and those above it, nearest first. */
export function homesOf(file: string): string[] {
  return chainTo(parentOf(file)).reverse();
}

export function firstExisting(
  snapshot: Snapshot,
  bases: readonly string[],
  path: string,
): string | undefined {
  for (const base of bases) {
    const full = resolvePath(base, path);
    if (full !== undefined && snapshot.exists(full)) return full;
  }
  return undefined;
}

/** The existing path that differs from `path` at most in letter case and in how accents are encoded. */
export function spellingOf(snapshot: Snapshot, path: string): string | undefined {
  let actual = '';
  for (const segment of path.split('/')) {
    const exact = childOf(actual, segment);
    const name = snapshot.exists(exact) ? segment : namesByFold(snapshot, actual).get(fold(segment));
    if (name === undefined) return undefined;
    actual = childOf(actual, name);
  }
  return actual;
}

/** Whether `path` names existing code the way an import does: `cart` or `cart.js` for `cart.ts`, or `cart.addItem`. */
export function namesModule(snapshot: Snapshot, path: string): boolean {
  const [stem = '', extension = ''] = nameOf(path).split(/(?<=.)\.(?=[^.]*$)/);
  const names = namesByStem(snapshot, parentOf(path));
  if (names.has(nameOf(path))) return true;
  if (/^[cm]?jsx?$/.test(extension))
    return names.get(stem)?.some((name) => /\.[cm]?tsx?$/.test(name)) ?? false;
  return /[_A-Z]|.{8}/.test(extension) && names.has(stem);
}

function namesByStem(snapshot: Snapshot, directory: string): Map<string, string[]> {
  const known = stemmedNames(snapshot).get(directory);
  if (known) return known;
  const byStem = new Map<string, string[]>();
  for (const name of snapshot.namesIn(directory)) {
    const stem = stemOf(name);
    byStem.set(stem, [...(byStem.get(stem) ?? []), name]);
  }
  stemmedNames(snapshot).set(directory, byStem);
  return byStem;
}

/** The name beside `path` that differs from it only in its extension. */
export function withOtherExtension(snapshot: Snapshot, path: string): string | undefined {
  return namesByStem(snapshot, parentOf(path)).get(stemOf(nameOf(path)))?.[0];
}

function stemOf(name: string): string {
  return name.replace(/(?<=.)\.\w+$/, '');
}

function namesByFold(snapshot: Snapshot, directory: string): Map<string, string> {
  const known = foldedNames(snapshot);
  const names =
    known.get(directory) ?? new Map(snapshot.namesIn(directory).map((name) => [fold(name), name]));
  known.set(directory, names);
  return names;
}

function fold(name: string): string {
  return name.normalize().toLowerCase();
}
