import { isWithin, nameOf, parentOf } from '../../../model/repo-path.ts';
import { perSnapshot } from '../../../repo/per-snapshot.ts';
import type { Snapshot } from '../../../repo/snapshot.ts';
import { workspacePackages } from '../../../repo/workspaces.ts';
import { isSidePath, ownFiles, sizeOf } from '../scope.ts';
import { PURPOSES, type Purpose, type SurveyCommand } from '../types.ts';
import { commandsInCi } from './ci-commands.ts';
import { checkedAgainstCi } from './ci.ts';
import { ECOSYSTEMS } from './ecosystems.ts';
import { Place } from './place.ts';
import { runnerCommands } from './runners.ts';

const ESSENTIAL: Purpose[] = ['build', 'test', 'lint'];
const MOST_ROOT_COMMANDS = 10;
const MOST_PROJECT_DEPTH = 2;
const MOST_PROJECTS_READ = 40;

/** The root's commands, then those of the parts that the root's own leave out. */
export function rootCommands(snapshot: Snapshot): SurveyCommand[] {
  const commands = commandsIn(snapshot, '');
  const atRoot = new Set(commands.map(({ purpose }) => purpose));
  const members = new Set(workspacePackages(snapshot).map(({ directory }) => directory));
  const isCheckedApart = (directory: string) =>
    !members.has(directory) && commandsInCi(new Place(snapshot, directory)).length > 0;
  for (const directory of projectDirectories(snapshot)) {
    if (atRoot.has('test') && !isCheckedApart(directory)) continue;
    const isWanted = ({ purpose }: SurveyCommand) =>
      ESSENTIAL.includes(purpose) && !(members.has(directory) && atRoot.has(purpose));
    const local = commandsIn(snapshot, directory).filter(isWanted);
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
  const suggested = PURPOSES.flatMap((purpose) => {
    const serves = (found: SurveyCommand) => found.purpose === purpose;
    return wrapped.some(serves) ? wrapped.filter(serves) : direct.filter(serves);
  });
  return checkedAgainstCi(place, suggested);
}

/** A mobile app's `android/` is built by its framework, and `manage.py` is found from the directory above. */
function startsProject(file: string): boolean {
  const isManifest = Object.values(ECOSYSTEMS).some(({ manifest }) => manifest.test(nameOf(file)));
  return isManifest && !/(^|\/)(android|ios)\/|manage\.py$/.test(file);
}

/** Workspace packages, and other directories near the top that have a manifest. The largest first. */
export const projectDirectories = perSnapshot((snapshot): string[] => {
  const isNearTop = (file: string) => file.split('/').length <= MOST_PROJECT_DEPTH + 1;
  const nearTop = ownFiles(snapshot).filter((file) => isNearTop(file) && startsProject(file));
  const all = new Set([
    ...workspacePackages(snapshot).map(({ directory }) => directory),
    ...nearTop.map(parentOf),
  ]);
  const largest = [...all]
    .filter((directory) => directory !== '' && !directory.startsWith('.') && !isSidePath(`${directory}/`))
    .sort((a, b) => sizeOf(snapshot, b) - sizeOf(snapshot, a))
    .slice(0, MOST_PROJECTS_READ);
  return largest.filter(
    (directory) => !largest.some((other) => other !== directory && isWithin(directory, other)),
  );
});
