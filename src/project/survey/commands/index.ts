import { isWithin, nameOf, parentOf } from '../../../model/repo-path.ts';
import { perSnapshot } from '../../../repo/per-snapshot.ts';
import type { Snapshot } from '../../../repo/snapshot.ts';
import { workspacePackages } from '../../../repo/workspaces.ts';
import { isSidePath, ownFiles } from '../scope.ts';
import { PURPOSES, type SurveyCommand } from '../types.ts';
import { ECOSYSTEMS } from './ecosystems.ts';
import { Place } from './place.ts';
import { runnerCommands } from './runners.ts';

const MOST_ROOT_COMMANDS = 10;
const MOST_PROJECT_DEPTH = 2;
const MOST_PROJECTS_READ = 40;

/** The root's commands, and those of its main parts where the root has no tests to run. */
export function rootCommands(snapshot: Snapshot): SurveyCommand[] {
  const commands = commandsIn(snapshot, '');
  const hasTests = commands.some(({ purpose }) => purpose === 'test');
  for (const directory of hasTests ? [] : projectDirectories(snapshot)) {
    const local = commandsIn(snapshot, directory);
    if (commands.length + local.length <= MOST_ROOT_COMMANDS) commands.push(...local);
  }
  return commands.slice(0, MOST_ROOT_COMMANDS);
}

export function commandsIn(snapshot: Snapshot, directory: string): SurveyCommand[] {
  const place = new Place(snapshot, directory);
  const wrapped = runnerCommands(place);
  const direct = Object.values(ECOSYSTEMS).flatMap((ecosystem) => {
    const manifest = snapshot.namesIn(directory).find((name) => ecosystem.manifest.test(name));
    return manifest ? ecosystem.commands(place, manifest) : [];
  });
  return PURPOSES.flatMap((purpose) => {
    const serves = (found: SurveyCommand) => found.purpose === purpose;
    return wrapped.some(serves) ? wrapped.filter(serves) : direct.filter(serves);
  });
}

/** Workspace packages, and other directories near the top that have a manifest. The largest first. */
export const projectDirectories = perSnapshot((snapshot): string[] => {
  const isManifest = (file: string) =>
    Object.values(ECOSYSTEMS).some(
      ({ manifest }) => manifest.test(nameOf(file)) && !/requirements|manage/.test(nameOf(file)),
    );
  const nearTop = ownFiles(snapshot).filter(
    (file) => file.split('/').length <= MOST_PROJECT_DEPTH + 1 && isManifest(file),
  );
  const all = new Set([
    ...workspacePackages(snapshot).map(({ directory }) => directory),
    ...nearTop.map(parentOf),
  ]);
  // What `init` writes is left out of the count, so that a second run finds the same order.
  const sizeOf = (directory: string) =>
    snapshot.filesUnder(directory).filter((file) => !/\/\.|\.md$|opencode/.test(file)).length;
  const largest = [...all]
    .filter((directory) => directory !== '' && !directory.startsWith('.') && !isSidePath(`${directory}/`))
    .map((directory) => ({ directory, size: sizeOf(directory) }))
    .sort((a, b) => b.size - a.size)
    .slice(0, MOST_PROJECTS_READ)
    .map(({ directory }) => directory);
  return largest.filter(
    (directory) => !largest.some((other) => other !== directory && isWithin(directory, other)),
  );
});
