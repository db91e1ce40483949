import type { History, Step } from '../../../repo/history.ts';
import { parentOf } from '../../../model/repo-path.ts';
import { Snapshot } from '../../../repo/snapshot.ts';
import { taskListIn, type Runner, type TaskList } from '../../../repo/tasks.ts';

/** How many earlier versions of a task file are read. */
const MAX_VERSIONS = 100;

export interface LostTask {
  list: TaskList;
  step: Step;
  /** The new task with the same commands, which came with the same step. */
  successor?: string;
}

/** Reads the earlier versions of these task files in one git call, and then tells when one of them lost a task. */
export function lostTaskFinder(history: History, lists: readonly TaskList[]) {
  const files = new Set(lists.map(({ file }) => file));
  const stepsOf = history.stepsTouching(files, MAX_VERSIONS);
  const textBefore = history.textsBefore(
    [...stepsOf].flatMap(([file, steps]) => steps.map((step) => ({ step, file }))),
  );

  return (list: TaskList, runner: Runner, name: string): LostTask | undefined => {
    for (const step of stepsOf.get(list.file) ?? []) {
      const text = textBefore(step, list.file);
      if (!text?.includes(name)) continue;
      const before = taskListIn(Snapshot.of({ [list.file]: text }), parentOf(list.file), runner)?.tasks ?? [];
      const lost = before.find((task) => task.name === name);
      if (!lost) continue;
      const [twin, another] = list.tasks.filter(
        (task) =>
          task.body !== '' && task.body === lost.body && !before.some((old) => old.name === task.name),
      );
      return { list, step, ...(twin && !another && { successor: twin.name }) };
    }
    return undefined;
  };
}
