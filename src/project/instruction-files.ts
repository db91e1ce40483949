import type { Config } from '../model/config.ts';
import { matchesPattern } from '../model/path-pattern.ts';
import type { Snapshot } from '../repo/snapshot.ts';

/** The real paths of the instruction files that are the project's own policy, the root's first. */
export function findInstructionFiles(snapshot: Snapshot, config: Config): string[] {
  const named = ['AGENTS.md', 'CLAUDE.md'].flatMap((name) => snapshot.filesNamed(name));
  const real = named
    .filter(
      (file) => snapshot.isFile(file) && !config.ignore.some((pattern) => matchesPattern(pattern, file)),
    )
    .flatMap((file) => snapshot.realPath(file) ?? []);
  return [...new Set(real)].sort((a, b) => a.split('/').length - b.split('/').length);
}
