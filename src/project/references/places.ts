import type { Passage } from '../../markdown/references/passages.ts';
import type { PathMention } from '../../markdown/references/paths.ts';
import { chainTo, childOf, isWithin, nameOf, parentOf, resolvePath } from '../../model/repo-path.ts';
import { PathIndex } from '../../repo/path-index.ts';
import { perSnapshot } from '../../repo/per-snapshot.ts';
import type { Snapshot } from '../../repo/snapshot.ts';

const MAX_TOPICS = 6;

const indexOf = perSnapshot((snapshot) => new PathIndex([...snapshot.files, ...snapshot.submodules]));
const foldedNames = perSnapshot(() => new Map<string, Map<string, string>>());

/** The files and directories whose last segments are `ending`. */
export function pathsEndingIn(snapshot: Snapshot, ending: string): readonly string[] {
  return indexOf(snapshot).endingIn(ending);
}

/** The directory of an instruction file and those above it, nearest first. */
export function homesOf(file: string): string[] {
  return chainTo(parentOf(file)).reverse();
}

/** The directories that the text is talking about: those of the paths just before `at` and in what introduces it. */
export function topicsAt(
  snapshot: Snapshot,
  file: string,
  at: { passage: Passage; start: number },
  mentionsIn: (passage: Passage) => readonly PathMention[],
): string[] {
  const earlier = mentionsIn(at.passage).filter(({ end, form }) => end <= at.start && form !== 'tree');
  const near = [
    ...earlier.slice(-2).reverse(),
    ...at.passage.leads.flatMap((lead) => mentionsIn(lead).slice(0, 2)),
  ];
  const topics: string[] = [];
  for (const { path } of near.slice(0, MAX_TOPICS).reverse()) {
    const found =
      firstExisting(snapshot, [...topics, ...homesOf(file)], path) ?? onlyOneBelow(snapshot, file, path);
    if (found !== undefined) topics.unshift(snapshot.isDirectory(found) ? found : parentOf(found));
  }
  return [...new Set(topics)].filter((topic) => topic !== '');
}

export function firstExisting(
  snapshot: Snapshot,
  bases: readonly string[],
  path: string,
): string | undefined {
  return bases.flatMap((base) => resolvePath(base, path) ?? []).find((full) => snapshot.exists(full));
}

function onlyOneBelow(snapshot: Snapshot, file: string, ending: string): string | undefined {
  const paths = pathsEndingIn(snapshot, ending).filter((path) => isWithin(path, parentOf(file)));
  return paths.length === 1 ? paths[0] : undefined;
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

/** Whether `path` is a file's name without its extension, as in an import, perhaps with a member after it. */
export function namesModule(snapshot: Snapshot, path: string): boolean {
  const [stem, extension = ''] = nameOf(path).split(/(?<=.)\.(?=[^.]*$)/);
  const isCompiled = /^[cm]?jsx?$/.test(extension);
  const prefix = `${stem ?? ''}.`;
  return snapshot.namesIn(parentOf(path)).some((name) => {
    if (name.startsWith(`${nameOf(path)}.`)) return true;
    return (
      name.startsWith(prefix) && (isCompiled ? /\.[cm]?tsx?$/.test(name) : /.{6}|[_A-Z]/.test(extension))
    );
  });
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
