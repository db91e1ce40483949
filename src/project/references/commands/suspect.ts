import type { CommandMention } from '../../../markdown/references/commands.ts';
import type { Stance } from '../../../markdown/references/stance.ts';
import { childOf, nameOf, parentOf } from '../../../model/repo-path.ts';
import type { Rule } from '../../../model/rule.ts';
import type { Snapshot } from '../../../repo/snapshot.ts';
import type { TaskList } from '../../../repo/tasks.ts';
import type { ReferringFile } from '../referring-file.ts';
import { allTaskLists, definesTask, isDependencyProgram, searchForTask, type TaskSearch } from './search.ts';

/** A command whose task is not where it was looked for. */
export interface Suspect extends TaskSearch {
  file: ReferringFile;
  mention: CommandMention;
  stance: Stance;
  rule: Rule | undefined;
  /** The other lists that have the task. */
  elsewhere: TaskList[];
}

/** No dependency brings a program of such a name. */
const SCRIPT_LIKE =
  /:|^(build|check|clean|dev|e2e|fix|fmt|format|generate|lint|start|test|type-?check|watch)(-|$)/;

export function suspectOf(
  mention: CommandMention,
  file: ReferringFile,
  snapshot: Snapshot,
): Suspect | undefined {
  const search = searchForTask(snapshot, file, mention);
  if (!search || isRunAnotherWay(mention, search, snapshot)) return undefined;
  const stance = file.stanceAt(mention);
  const rule = file.ruleAgainst(mention, file.text.slice(mention.start, mention.end));
  const elsewhere = allTaskLists(snapshot, mention.runner).filter((list) => definesTask(list, mention.task));
  const words = file.wordsNear(mention);
  const isImplied =
    !search.isPinned && elsewhere.some((list) => words.has(nameOf(parentOf(list.file)).toLowerCase()));
  if (isImplied || (stance === 'absent' && !rule)) return undefined;
  return { ...search, file, mention, stance, rule, elsewhere };
}

/** The runner would find a program or a file of that name. */
function isRunAnotherWay(mention: CommandMention, { lists }: TaskSearch, snapshot: Snapshot): boolean {
  const { runner, task, mayBeProgram } = mention;
  const hasFile = (name: string) => lists.some(({ file }) => snapshot.isFile(childOf(parentOf(file), name)));
  if (runner !== 'package') return runner === 'make' && (hasFile(task) || hasFile(`${task}.c`));
  if (task === 'start' && hasFile('server.js')) return true;
  if (!mayBeProgram) return false;
  return /\.\w+$/.test(task) || (couldBeProgram(mention) && isDependencyProgram(snapshot, lists, task));
}

export function couldBeProgram({ mayBeProgram, task }: CommandMention): boolean {
  return mayBeProgram && !SCRIPT_LIKE.test(task);
}
