import { loadProject } from '../../src/project/project.ts';
import { openRepository } from '../../src/repo/repository.ts';
import { Snapshot } from '../../src/repo/snapshot.ts';

export type FilesInMemory = Parameters<typeof Snapshot.of>[0];

export function projectOf(files: FilesInMemory, config = {}) {
  return loadProject({ snapshot: Snapshot.of(files) }, config);
}

/** For what `Snapshot.of` cannot hold: bytes in any encoding, and submodules. */
export function projectOfBytes(files: Record<string, string | Buffer>, submodules: string[] = []) {
  const read = (path: string) => (path in files ? Buffer.from(files[path]) : undefined);
  const snapshot = new Snapshot({
    files: Object.keys(files),
    submodules,
    read,
    size: (path) => read(path)?.length,
    linkTarget: () => undefined,
  });
  return loadProject({ snapshot });
}

export function projectAt(root: string) {
  return loadProject(openRepository(root));
}
