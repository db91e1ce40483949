import { hasWildcard } from '../../model/path-pattern.ts';
import { nameOf } from '../../model/repo-path.ts';
import type { Snapshot } from '../../repo/snapshot.ts';
import { tasksIn } from '../../repo/tasks.ts';
import { workspacePackages } from '../../repo/workspaces.ts';
import { commandsIn, projectDirectories } from './commands/index.ts';
import { markdownHazard } from './markdown-hazard.ts';
import type { ChildDirectory, Proposal, SurveyCommand } from './types.ts';

const MOST_PACKAGES = 5;
const MOST_PROTECTED = 3;
const MOST_PATHS = 2;

/** The largest packages with commands of their own, and the directories whose boundary is worth explaining. */
export function childDirectories(snapshot: Snapshot, proposals: readonly Proposal[]): ChildDirectory[] {
  const child = (directory: string, kind: ChildDirectory['kind']) => ({
    directory,
    kind,
    commands: commandsIn(snapshot, directory),
  });
  const isHarmless = (directory: string) => markdownHazard(snapshot, directory) === undefined;
  const guarded = protectedDirectories(proposals).filter(isHarmless).slice(0, MOST_PROTECTED);
  const atRoot = commandsIn(snapshot, '');
  const packages = projectDirectories(snapshot)
    .filter((directory) => !guarded.includes(directory) && isHarmless(directory))
    .map((directory) => child(directory, 'package'))
    .filter((found) => addsToRoot(snapshot, found, atRoot))
    .slice(0, MOST_PACKAGES);
  return [...guarded.map((directory) => child(directory, 'protected')), ...packages].sort((a, b) =>
    a.directory < b.directory ? -1 : 1,
  );
}

/** `cargo test` in a crate needs no file of its own once the root shows how to test one crate. */
function addsToRoot(
  snapshot: Snapshot,
  { directory, commands }: ChildDirectory,
  atRoot: readonly SurveyCommand[],
): boolean {
  const programOf = ({ command }: SurveyCommand) => nameOf(command.split(' ')[0] ?? '');
  const explained = atRoot.filter(({ purpose }) => purpose === 'test-one').map(programOf);
  const checks = commands.filter(({ purpose }) => purpose === 'test' || purpose === 'lint');
  const isMember = workspacePackages(snapshot).some((member) => member.directory === directory);
  const isUsual = isMember && tasksIn(snapshot, directory).length === 0;
  return checks.some((check) => !isUsual || !explained.includes(programOf(check)));
}

/** Where a rule covers many directories, the root file serves them better than a file in each. */
function protectedDirectories(proposals: readonly Proposal[]): string[] {
  return proposals
    .filter(({ topic, confident }) => confident && (topic === 'migrations' || topic === 'owners'))
    .flatMap(({ restriction }) =>
      restriction.type === 'path' && restriction.paths.length <= MOST_PATHS ? restriction.paths : [],
    )
    .filter((path) => path.endsWith('/') && !hasWildcard(path) && !/(^|\/)\./.test(path))
    .map((path) => path.slice(0, -1));
}
