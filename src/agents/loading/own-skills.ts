import { parentOf } from '../../model/repo-path.ts';
import type { Snapshot } from '../../repo/snapshot.ts';
import { directoriesWithAgentFolders } from './catalogue.ts';
import { LOAD_MODELS } from './index.ts';
import { isForeignDirectory, isIgnoredBy } from './ownership.ts';
import { skillsIn, type Skill } from './skills.ts';

const EVERY_FOLDER = [...new Set(Object.values(LOAD_MODELS).flatMap(({ skills }) => skills.folders))];

/** The project's skills, whichever agent they are meant for. */
export function ownSkills(snapshot: Snapshot, ignore: readonly string[]): Skill[] {
  return skillsIn({ folders: EVERY_FOLDER, nested: true }, snapshot, skillDirectories(snapshot)).filter(
    ({ source }) =>
      !isIgnoredBy(ignore, source.path) && !isForeignDirectory(snapshot, parentOf(parentOf(source.path))),
  );
}

export function skillDirectories(snapshot: Snapshot): string[] {
  return directoriesWithAgentFolders(snapshot).filter(
    (directory) => !isForeignDirectory(snapshot, directory),
  );
}
