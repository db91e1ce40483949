import type { PathText } from '../../markdown/references/path-text.ts';
import { chainTo, childOf, nameOf, parentOf, resolvePath } from '../../model/repo-path.ts';
import { PathIndex } from '../../repo/path-index.ts';
import { perSnapshot } from '../../repo/per-snapshot.ts';
import type { Snapshot } from '../../repo/snapshot.ts';
import { closestName } from './closest-name.ts';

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

/** The first call compiles the patterns of a `.gitignore`, which is slow, so it comes last where it can. */
export function isIgnored(snapshot: Snapshot, path: string, { shape }: PathText): boolean {
  // `tmp/*` ignores what a directory holds, and git lists no empty directory.
  const forms = shape === 'file' ? [path, `${path}/`] : [path, `${path}/`, `${path}/*`];
  return forms.some((form) => snapshot.isIgnored(form));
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

/** Whether an existing file's name is that of `path` with an extension added, as with `cart` or `config.yml.example`. */
export function lacksOnlyExtension(snapshot: Snapshot, path: string): boolean {
  return namesByStem(snapshot, parentOf(path)).has(nameOf(path));
}

/** Whether `path` is how code refers to an existing file: `cart.js` for `cart.ts`, or `cart.addItem`. */
export function isNameInCode(snapshot: Snapshot, path: string): boolean {
  const stem = stemOf(nameOf(path));
  const extension = nameOf(path).slice(stem.length);
  const sources = namesByStem(snapshot, parentOf(path)).get(stem) ?? [];
  if (/^\.[cm]?js$/.test(extension)) return sources.some((name) => /\.[cm]?tsx?$/.test(name));
  return /[_A-Z]|.{9}/.test(extension) && sources.length > 0;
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

/** What may be meant by a missing path: its only namesake, or a name beside it with another extension or a slip. */
export function similarPath(snapshot: Snapshot, path: string): string | undefined {
  const [directory, name] = [parentOf(path), nameOf(path)];
  const [namesake, another] = pathsEndingIn(snapshot, name);
  if (namesake !== undefined && another === undefined) return namesake;
  const close =
    namesByStem(snapshot, directory).get(stemOf(name))?.[0] ?? closestName(name, snapshot.namesIn(directory));
  return close === undefined ? undefined : childOf(directory, close);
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
