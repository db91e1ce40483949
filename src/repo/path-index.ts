import { nameOf, parentOf } from '../model/repo-path.ts';

/** Finds files, and the directories that hold them, by how their paths end. */
export class PathIndex {
  private readonly byName = new Map<string, string[]>();
  private readonly byEnding = new Map<string, readonly string[]>();

  constructor(files: Iterable<string>) {
    const directories = new Set(['']);
    for (const file of files) {
      this.add(file);
      for (let parent = parentOf(file); !directories.has(parent); parent = parentOf(parent)) {
        directories.add(parent);
        this.add(parent);
      }
    }
  }

  /** The paths below `directory` whose last segments are `ending`, sorted. */
  endingIn(ending: string, directory = ''): readonly string[] {
    const paths = this.byEnding.get(ending) ?? this.collect(ending);
    this.byEnding.set(ending, paths);
    return pathsBelow(paths, directory);
  }

  private collect(ending: string): string[] {
    const tail = `/${ending}`;
    return (this.byName.get(nameOf(ending)) ?? [])
      .filter((path) => path === ending || path.endsWith(tail))
      .sort();
  }

  private add(path: string): void {
    const paths = this.byName.get(nameOf(path));
    if (paths) paths.push(path);
    else this.byName.set(nameOf(path), [path]);
  }
}

/** For every directory, the names directly inside it. A submodule is a directory with none. */
export function namesByDirectory(
  files: readonly string[],
  submodules: readonly string[],
): Map<string, string[]> {
  const index = new Map<string, string[]>([['', []]]);
  const namesIn = (directory: string): string[] => {
    const known = index.get(directory);
    if (known) return known;
    const names: string[] = [];
    index.set(directory, names);
    namesIn(parentOf(directory)).push(nameOf(directory));
    return names;
  };
  for (const file of files) namesIn(parentOf(file)).push(nameOf(file));
  for (const submodule of submodules) namesIn(submodule);
  return index;
}

/** The part of a sorted list of paths that lies below `directory`. */
export function pathsBelow(sorted: readonly string[], directory: string): readonly string[] {
  if (directory === '') return sorted;
  // "0" is the character after "/".
  return sorted.slice(firstAtOrAfter(sorted, `${directory}/`), firstAtOrAfter(sorted, `${directory}0`));
}

function firstAtOrAfter(sorted: readonly string[], path: string): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((sorted[middle] ?? '') < path) low = middle + 1;
    else high = middle;
  }
  return low;
}
