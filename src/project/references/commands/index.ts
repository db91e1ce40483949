import type { CommandMention } from '../../../markdown/references/commands.ts';
import { countEndedBy } from '../../../markdown/references/span.ts';
import type { Stance } from '../../../markdown/references/stance.ts';
import { PLACEHOLDER } from '../../../markdown/references/vocabulary.ts';
import { childOf, nameOf, parentOf } from '../../../model/repo-path.ts';
import type { Rule } from '../../../model/rule.ts';
import type { History } from '../../../repo/history.ts';
import type { Snapshot } from '../../../repo/snapshot.ts';
import { TASK_FILES, type TaskList } from '../../../repo/tasks.ts';
import { closestName } from '../closest-name.ts';
import { homesOf } from '../places.ts';
import type { ReferringFile } from '../referring-file.ts';
import { whenOf, type StaleCommand } from '../stale-reference.ts';
import { lostTaskFinder, type LostTask } from './lost-tasks.ts';
import { allTaskLists, isDependencyProgram, searchForTask, type TaskSearch } from './search.ts';

interface Suspect extends TaskSearch {
  file: ReferringFile;
  mention: CommandMention;
  stance: Stance;
  rule: Rule | undefined;
  /** The other lists that have the task. */
  elsewhere: TaskList[];
}

type Verdict = Pick<StaleCommand, 'evidence' | 'doubtful' | 'fix'>;

/** No dependency brings a program of such a name. */
const SCRIPT_LIKE =
  /:|^(build|check|clean|dev|e2e|fix|fmt|format|generate|lint|start|test|type-?check|watch)(-|$)/;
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

export function findStaleCommands(
  files: readonly ReferringFile[],
  snapshot: Snapshot,
  history: History,
): StaleCommand[] {
  const suspects = files.flatMap((file) =>
    file.commandMentions.flatMap((mention) => suspectOf(mention, file, snapshot) ?? []),
  );
  if (suspects.length === 0) return [];
  const findLost = lostTaskFinder(
    history,
    suspects.flatMap(({ lists }) => lists),
  );

  return suspects.flatMap((suspect): StaleCommand[] => {
    const { file, mention, rule, lists } = suspect;
    const { runner, task, start, end } = mention;
    const [lost] = lists.flatMap((list) => findLost(list, runner, task) ?? []);
    const verdict = lost ? judgeLost(suspect, lost) : judgeAbsent(suspect, snapshot, history);
    if (!verdict) return [];
    const place = { ...file.placeOf(mention), subject: file.text.slice(start, end) };
    return [
      { kind: 'command', ...place, runner, task, ...(rule?.kind === 'enforceable' && { rule }), ...verdict },
    ];
  });
}

function suspectOf(mention: CommandMention, file: ReferringFile, snapshot: Snapshot): Suspect | undefined {
  const search = searchForTask(snapshot, file, mention);
  if (!search || isRunAnotherWay(mention, search, snapshot)) return undefined;
  const stance = file.stanceAt(mention);
  const rule = file.ruleAgainst(mention, file.text.slice(mention.start, mention.end));
  const elsewhere = allTaskLists(snapshot, mention.runner).filter(({ tasks }) =>
    tasks.some(({ name }) => name === mention.task),
  );
  const words = file.wordsNear(mention);
  const isImplied =
    !search.isPinned && elsewhere.some((list) => words.has(nameOf(parentOf(list.file)).toLowerCase()));
  if (isImplied || (stance === 'absent' && !rule)) return undefined;
  return { ...search, file, mention, stance, rule, elsewhere };
}

/** The runner would find a program or a file of that name. */
function isRunAnotherWay(
  { runner, task, mayBeProgram }: CommandMention,
  { lists }: TaskSearch,
  snapshot: Snapshot,
): boolean {
  const hasFile = (name: string) => lists.some(({ file }) => snapshot.isFile(childOf(parentOf(file), name)));
  if (runner !== 'package') return runner === 'make' && (hasFile(task) || hasFile(`${task}.c`));
  if (task === 'start' && hasFile('server.js')) return true;
  if (!mayBeProgram) return false;
  return /\.\w+$/.test(task) || (!SCRIPT_LIKE.test(task) && isDependencyProgram(snapshot, lists, task));
}

function judgeLost({ mention, rule }: Suspect, { list, step, successor }: LostTask): Verdict {
  const facts = { taskFile: list.file, when: whenOf(step) };
  const doubtful =
    mention.mayBeProgram && !SCRIPT_LIKE.test(mention.task) && step.commit !== undefined && !successor;
  // A rule against a task that no longer exists does no harm.
  if (!successor)
    return { evidence: { cause: 'removed', ...facts }, doubtful: doubtful || rule !== undefined };
  const fix = { start: mention.end - mention.task.length, end: mention.end, text: successor };
  return { evidence: { cause: 'renamed', to: successor, ...facts }, doubtful, fix };
}

function judgeAbsent(suspect: Suspect, snapshot: Snapshot, history: History): Verdict | undefined {
  const { mention, lists, rule, stance, elsewhere, isPinned, unknownPackage } = suspect;
  const { task } = mention;
  if (rule || PLACEHOLDER.test(unknownPackage ?? task)) return undefined;
  if (unknownPackage)
    return { evidence: { cause: 'no-package', name: unknownPackage }, doubtful: stance === 'tentative' };

  const [nearest] = lists;
  if (!nearest) return judgeWithoutTaskFile(suspect, snapshot, history);
  const similar = closestName(
    task,
    nearest.tasks.map(({ name }) => name),
  );
  const definedIn = elsewhere.map(({ file }) => file);
  const couldBeProgram = mention.mayBeProgram && !SCRIPT_LIKE.test(task);
  if (couldBeProgram && !similar && definedIn.length === 0) return undefined;
  const doubtful =
    couldBeProgram ||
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
  const gone = homesOf(file.path)
    .flatMap((home) => names.map((name) => childOf(home, name)))
    .find((path) => history.hasVanished(path));
  const isSure = gone !== undefined && !mention.mayBeProgram;
  return { evidence: { cause: 'no-task-file', taskFile: gone ?? names.at(-1) ?? '' }, doubtful: !isSure };
}

/** Whether the commands listed with this one can only be meant for `list`, so that this one is too. */
function isAmongCommandsFor(list: TaskList, { file, mention, elsewhere }: Suspect): boolean {
  const has = ({ tasks }: TaskList, task: string) => tasks.some(({ name }) => name === task);
  const at = countEndedBy(file.commandMentions, mention.start);
  const neighbours = file.commandMentions
    .slice(Math.max(at - NEIGHBOURS, 0), at + NEIGHBOURS)
    .filter(
      ({ passage, runner, directories, packages }) =>
        passage.leads[0] === mention.passage.leads[0] &&
        runner === mention.runner &&
        directories.length + packages.length === 0,
    );
  return (
    neighbours.filter(({ task }) => has(list, task) && !elsewhere.some((other) => has(other, task))).length >=
    2
  );
}
