// Names that are nearly those of existing files: another letter case, another extension, or a slip.
import { groupBy } from '../../model/group-by.ts';
import { childOf, nameOf, parentOf } from '../../model/repo-path.ts';
import { perSnapshot } from '../../repo/per-snapshot.ts';
import type { Snapshot } from '../../repo/snapshot.ts';
import { closestName } from './closest-name.ts';
import { pathsEndingIn } from './places.ts';

const COMPILED = /^\.[cm]?js$/;
const TYPESCRIPT = /^\.[cm]?tsx?$/;
const SOURCE = /^\.(tsx?|jsx|py|go|rs|rb|java|kt|swift|cs|php|vue|svelte)$/;
/** No extension has a capital or an underscore, or is this long. */
const MEMBER = /[_A-Z]|.{9}/;

const namesByStem = namesGroupedBy(stemOf);
const namesByFold = namesGroupedBy(fold);

/** With its dot. Empty for `Makefile` and `.env`. */
export function extensionOf(path: string): string {
  return nameOf(path).slice(stemOf(nameOf(path)).length);
}

export function isSourceFile(path: string): boolean {
  return SOURCE.test(extensionOf(path));
}

/** The existing path that differs from `path` at most in letter case and in how accents are encoded. */
export function spellingOf(snapshot: Snapshot, path: string): string | undefined {
  let actual = '';
  for (const segment of path.split('/')) {
    const isExact = snapshot.exists(childOf(actual, segment));
    const name = isExact ? segment : namesByFold(snapshot, actual, fold(segment)).at(-1);
    if (name === undefined) return undefined;
    actual = childOf(actual, name);
  }
  return actual;
}

/** Whether an existing file's name is that of `path` with an extension added, as with `cart` or `config.yml.example`. */
export function lacksOnlyExtension(snapshot: Snapshot, path: string): boolean {
  return namesByStem(snapshot, parentOf(path), nameOf(path)).length > 0;
}

/** Whether `path` is how code refers to an existing file: `cart.js` for `cart.ts`, or `cart.addItem`. */
export function isNameInCode(snapshot: Snapshot, path: string): boolean {
  const sources = namesByStem(snapshot, parentOf(path), stemOf(nameOf(path)));
  if (COMPILED.test(extensionOf(path))) return sources.some((name) => TYPESCRIPT.test(extensionOf(name)));
  return sources.length > 0 && MEMBER.test(extensionOf(path));
}

/** What may be meant by a missing path: its only namesake, or a name beside it with another extension or a slip. */
export function similarPath(snapshot: Snapshot, path: string): string | undefined {
  const [directory, name] = [parentOf(path), nameOf(path)];
  const [namesake, another] = pathsEndingIn(snapshot, name);
  if (namesake !== undefined && another === undefined) return namesake;
  const close =
    namesByStem(snapshot, directory, stemOf(name))[0] ?? closestName(name, snapshot.namesIn(directory));
  return close === undefined ? undefined : childOf(directory, close);
}

/** Looks up the names in a directory by a key, going through each directory once. */
function namesGroupedBy(keyOf: (name: string) => string) {
  const directories = perSnapshot(() => new Map<string, Map<string, string[]>>());
  return (snapshot: Snapshot, directory: string, key: string): readonly string[] => {
    const groups = directories(snapshot).get(directory) ?? groupBy(snapshot.namesIn(directory), keyOf);
    directories(snapshot).set(directory, groups);
    return groups.get(key) ?? [];
  };
}

function stemOf(name: string): string {
  return name.replace(/(?<=.)\.\w+$/, '');
}

function fold(name: string): string {
  return name.normalize().toLowerCase();
}
