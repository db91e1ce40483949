import { shellWord } from '../../../model/shell-word.ts';
import { isSidePath } from '../scope.ts';
import type { Ecosystem, Place } from './place.ts';
import {
  invocationOf,
  packageManagerIn,
  taskCommands,
  taskFor,
  type PackageManager,
} from './task-commands.ts';

const MANIFEST = /^package\.json$/;

const IN_WORKSPACE: Record<PackageManager, (member: string, script: string) => string> = {
  npm: (member, script) => `npm run ${script} --workspace ${member}`,
  pnpm: (member, script) => `pnpm --filter ${member} run ${script}`,
  yarn: (member, script) => `yarn workspace ${member} run ${script}`,
  bun: (member, script) => `bun run --filter ${member} ${script}`,
};

/** A script that is one test runner with no path of its own, so that a path added to it narrows the run. */
const TAKES_A_PATH = /^(\w+=\S+ )*(jest|vitest( run)?)( --?[\w=.-]+)*$/;

export const node: Ecosystem = {
  manifest: MANIFEST,
  commands: (place, manifest) => [
    ...taskCommands(place.snapshot, place.directory, ['package']),
    ...place.offer(manifest, { 'test-one': testOnePackage(place) ?? testOneFile(place) }),
  ],
};

function testOnePackage(place: Place): string | undefined {
  for (const { directory, name } of place.members(MANIFEST)) {
    const task = taskFor(place.snapshot, directory, 'test', ['package']);
    if (!task || !name || isSidePath(`${directory}/`)) continue;
    return IN_WORKSPACE[packageManagerIn(place.snapshot, place.directory)](shellWord(name), task.name);
  }
  return undefined;
}

function testOneFile(place: Place): string | undefined {
  const { snapshot, directory } = place;
  const task = taskFor(snapshot, directory, 'test', ['package']);
  const file =
    task && TAKES_A_PATH.test(task.body) && place.someTests(/^(?!.*e2e).*\.(test|spec)\.[cm]?[jt]sx?$/);
  if (!file) return undefined;
  const separator = packageManagerIn(snapshot, directory) === 'npm' ? ' -- ' : ' ';
  return invocationOf(snapshot, directory, task) + separator + shellWord(file);
}
