import { hasWildcard } from '../../model/path-pattern.ts';
import type { Snapshot } from '../../repo/snapshot.ts';
import { commandsIn, projectDirectories } from './commands/index.ts';
import { markdownHazard } from './markdown-hazard.ts';
import type { ChildDirectory, Proposal } from './types.ts';

const MOST_PACKAGES = 5;
const MOST_PROTECTED = 3;

/** The largest packages with commands of their own, and the directories whose boundary is worth explaining. */
export function childDirectories(snapshot: Snapshot, proposals: readonly Proposal[]): ChildDirectory[] {
  const child = (directory: string, kind: ChildDirectory['kind']) => ({
    directory,
    kind,
    commands: commandsIn(snapshot, directory),
  });
  const isHarmless = (directory: string) => markdownHazard(snapshot, directory) === undefined;
  const guarded = protectedDirectories(proposals).filter(isHarmless).slice(0, MOST_PROTECTED);
  const packages = projectDirectories(snapshot)
    .filter((directory) => !guarded.includes(directory) && isHarmless(directory))
    .map((directory) => child(directory, 'package'))
    .filter(({ commands }) => commands.some(({ purpose }) => purpose === 'test' || purpose === 'lint'))
    .slice(0, MOST_PACKAGES);
  return [...guarded.map((directory) => child(directory, 'protected')), ...packages].sort((a, b) =>
    a.directory < b.directory ? -1 : 1,
  );
}

/** A glob stands for many directories, and one rule in the root file serves them better than a file in each. */
function protectedDirectories(proposals: readonly Proposal[]): string[] {
  return proposals
    .filter(({ topic, confident }) => confident && (topic === 'migrations' || topic === 'owners'))
    .flatMap(({ restriction }) => (restriction.type === 'path' ? restriction.paths : []))
    .filter((path) => path.endsWith('/') && !hasWildcard(path) && !/(^|\/)\./.test(path))
    .map((path) => path.slice(0, -1));
}
