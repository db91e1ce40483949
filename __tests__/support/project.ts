import type { Check } from '../../src/checks/check.ts';
import { loadProject } from '../../src/project/project.ts';
import { Snapshot } from '../../src/repo/snapshot.ts';

type Files = Parameters<typeof Snapshot.of>[0];

export function projectOf(files: Files, config = {}) {
  return loadProject({ snapshot: Snapshot.of(files) }, config);
}

/** What one check reports on files in memory. */
export async function problemsOf(check: Check, files: Files, config = {}) {
  return check.run(projectOf(files, config));
}
