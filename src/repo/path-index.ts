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

  /** The paths whose last segments are `ending`, in the order in which they were given. */
  endingIn(ending: string): readonly string[] {
    const named = this.byName.get(nameOf(ending)) ?? [];
    if (!ending.includes('/')) return named;
    const tail = `/${ending}`;
    const paths = this.byEnding.get(ending) ?? named.filter((path) => path.endsWith(tail) || path === ending);
    this.byEnding.set(ending, paths);
    return paths;
  }

  private add(path: string): void {
    const paths = this.byName.get(nameOf(path));
    if (paths) paths.push(path);
    else this.byName.set(nameOf(path), [path]);
  }
}
