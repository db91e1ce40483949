import { LINK_MODE, SUBMODULE_MODE, type Git } from './git.ts';
import { readOldFiles } from './history/old-files.ts';
import { Snapshot } from './snapshot.ts';

const USUALLY_READ = /(^|\/)((AGENTS|CLAUDE|GEMINI|SKILL)\.md|package\.json|Makefile|\.gitignore)$/;

/** The files of a commit. */
export function commitSnapshot(git: Git, commit: string): Snapshot {
  const entries = new Map<string, { mode: string; id: string }>();
  const submodules: string[] = [];
  for (const entry of git.fields(['ls-tree', '-r', '-z', commit])) {
    const tab = entry.indexOf('\t');
    const [mode = '', , id = ''] = entry.slice(0, tab).split(' ');
    if (mode === SUBMODULE_MODE) submodules.push(entry.slice(tab + 1));
    else entries.set(entry.slice(tab + 1), { mode, id });
  }

  // One call for the many small files that lint is sure to read.
  const likely = [...entries].filter(([path, { mode }]) => mode === LINK_MODE || USUALLY_READ.test(path));
  const blobs = readOldFiles(
    git,
    likely.map(([, { id }]) => id),
  );
  const read = (path: string) => {
    const id = entries.get(path)?.id;
    if (id === undefined) return undefined;
    if (!blobs.has(id)) blobs.set(id, git.bytes(['cat-file', 'blob', id]));
    return blobs.get(id);
  };
  return new Snapshot({
    files: [...entries.keys()],
    submodules,
    read,
    size: (path) => read(path)?.length,
    linkTarget: (path) => (entries.get(path)?.mode === LINK_MODE ? read(path)?.toString() : undefined),
  });
}
