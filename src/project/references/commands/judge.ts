import { isPlaceholder } from '../../../markdown/references/placeholder.ts';
import { countEndedBy } from '../../../markdown/references/span.ts';
import { childOf } from '../../../model/repo-path.ts';
import type { History } from '../../../repo/history.ts';
import type { Snapshot } from '../../../repo/snapshot.ts';
import { TASK_FILES, type TaskList } from '../../../repo/tasks.ts';
import { closestName } from '../closest-name.ts';
import { recordOf } from '../company.ts';
import { whenOf, type StaleCommand } from '../stale-reference.ts';
import type { LostTask } from './lost-tasks.ts';
import { allTaskLists, definesTask } from './search.ts';
import { couldBeProgram, type Suspect } from './suspect.ts';

type Verdict = Pick<StaleCommand, 'evidence' | 'doubtful' | 'fix'>;

/** How many commands on each side are looked at. */
const NEIGHBOURS = 10;
const MAKEFILE_SOURCES = [
  'CMakeLists.txt',
  'Makefile.in',
  'Makefile.am',
  'Makefile.PL',
  'configure',
  'configure.ac',
];

export function judgeLost({ mention, rule }: Suspect, { list, step, successor }: LostTask): Verdict {
  const facts = { taskFile: list.file, when: whenOf(step) };
  const doubtful = couldBeProgram(mention) && step.commit !== undefined && !successor;
  // A rule against a task that no longer exists does no harm.
  if (!successor)
    return { evidence: { cause: 'removed', ...facts }, doubtful: doubtful || rule !== undefined };
  const fix = { start: mention.end - mention.task.length, end: mention.end, text: successor };
  return { evidence: { cause: 'renamed', to: successor, ...facts }, doubtful, fix };
}

export function judgeAbsent(suspect: Suspect, snapshot: Snapshot, history: History): Verdict | undefined {
  const { mention, lists, rule, stance, elsewhere, isPinned, unknownPackage } = suspect;
  const { task } = mention;
  if (rule || isPlaceholder(unknownPackage ?? task)) return undefined;
  if (unknownPackage)
    return { evidence: { cause: 'no-package', name: unknownPackage }, doubtful: stance === 'tentative' };

  const [nearest] = lists;
  if (!nearest) return judgeWithoutTaskFile(suspect, snapshot, history);
  const similar = closestName(
    task,
    nearest.tasks.map(({ name }) => name),
  );
  const definedIn = elsewhere.map(({ file }) => file);
  if (couldBeProgram(mention) && !similar && definedIn.length === 0) return undefined;
  const doubtful =
    couldBeProgram(mention) ||
    stance === 'tentative' ||
    (definedIn.length > 0 && !isPinned && !isAmongCommandsFor(nearest, suspect));
  return {
    evidence: { cause: 'absent', taskFile: nearest.file, definedIn, ...(similar && { similar }) },
    doubtful,
  };
}

function judgeWithoutTaskFile(
  { file, mention, stance, elsewhere }: Suspect,
  snapshot: Snapshot,
  history: History,
): Verdict | undefined {
  const isMadeLater =
    mention.runner === 'make' && MAKEFILE_SOURCES.some((name) => snapshot.filesNamed(name).length > 0);
  if (isMadeLater || elsewhere.length > 0 || stance === 'tentative') return undefined;
  const names = TASK_FILES[mention.runner];
  const gone = file.homes
    .flatMap((home) => names.map((name) => childOf(home, name)))
    .find((path) => history.hasVanished(path));
  const usesRunner = allTaskLists(snapshot, mention.runner).length > 0 && recordOf(file) !== 'seldom-true';
  const isSure =
    !mention.mayBeProgram && (gone !== undefined || usesRunner || recordOf(file) === 'mostly-true');
  return { evidence: { cause: 'no-task-file', taskFile: gone ?? names.at(-1) ?? '' }, doubtful: !isSure };
}

/** Whether the commands listed with this one can only be meant for `list`, so that this one is too. */
function isAmongCommandsFor(list: TaskList, { file, mention, elsewhere }: Suspect): boolean {
  const at = countEndedBy(file.commandMentions, mention.start);
  const neighbours = file.commandMentions
    .slice(Math.max(at - NEIGHBOURS, 0), at + NEIGHBOURS)
    .filter(
      ({ passage, runner, directories, packages }) =>
        passage.leads[0] === mention.passage.leads[0] &&
        runner === mention.runner &&
        directories.length + packages.length === 0,
    );
  const onlyThere = neighbours.filter(
    ({ task }) => definesTask(list, task) && !elsewhere.some((other) => definesTask(other, task)),
  );
  return onlyThere.length >= 2;
}
