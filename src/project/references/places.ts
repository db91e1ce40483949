import type { PathText } from '../../markdown/references/path-text.ts';
import { childOf, isFolded, resolvePath } from '../../model/repo-path.ts';
import { PathIndex } from '../../repo/path-index.ts';
import { perSnapshot } from '../../repo/per-snapshot.ts';
import type { Snapshot } from '../../repo/snapshot.ts';

const indexOf = perSnapshot((snapshot) => new PathIndex([...snapshot.files, ...snapshot.submodules]));

/** The files and directories below `directory` whose last segments are `ending`. */
export function pathsEndingIn(snapshot: Snapshot, ending: string, directory = ''): readonly string[] {
  return indexOf(snapshot).endingIn(ending, directory);
}

export function firstExisting(
  snapshot: Snapshot,
  bases: readonly string[],
  path: string,
): string | undefined {
  const join = isFolded(path) ? childOf : resolvePath;
  for (const base of bases) {
    const full = join(base, path);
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
