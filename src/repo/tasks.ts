import { isJsonObject } from '../model/json.ts';
import { childOf } from '../model/repo-path.ts';
import { manifestValue } from './manifest.ts';
import { perSnapshot } from './per-snapshot.ts';
import type { Snapshot } from './snapshot.ts';
import { readJustfile } from './tasks/justfile.ts';
import { readMakefile } from './tasks/makefile.ts';
import type { Runner, Task, TaskList } from './tasks/task.ts';

export type { Runner, Task, TaskList };

/** The files that each runner looks for. It takes the first that it finds; the last is the usual one. */
export const TASK_FILES: Record<Runner, readonly string[]> = {
  package: ['package.json'],
  make: ['GNUmakefile', 'makefile', 'Makefile'],
  just: ['JUSTFILE', '.justfile', 'Justfile', 'justfile'],
};

const READERS: Record<Runner, (snapshot: Snapshot, file: string) => TaskList> = {
  package: readPackageScripts,
  make: readMakefile,
  just: readJustfile,
};

const taskLists = perSnapshot(() => new Map<string, TaskList>());

/** The package scripts, make targets and just recipes that can be run in `directory`, in the order of their files. */
export function tasksIn(snapshot: Snapshot, directory: string): Task[] {
  return (['package', 'make', 'just'] as const).flatMap(
    (runner) => taskListIn(snapshot, directory, runner)?.tasks ?? [],
  );
}

/** Undefined when `directory` has no file for this runner. */
export function taskListIn(snapshot: Snapshot, directory: string, runner: Runner): TaskList | undefined {
  const file = TASK_FILES[runner]
    .map((name) => childOf(directory, name))
    .find((path) => snapshot.lists(path));
  if (file === undefined) return undefined;
  const list = taskLists(snapshot).get(file) ?? READERS[runner](snapshot, file);
  taskLists(snapshot).set(file, list);
  return list;
}

function readPackageScripts(snapshot: Snapshot, file: string): TaskList {
  const scripts = manifestValue(snapshot, file, 'scripts');
  const tasks = Object.entries(isJsonObject(scripts) ? scripts : {}).flatMap(([name, body]): Task[] =>
    typeof body === 'string' ? [{ runner: 'package', name, body, file }] : [],
  );
  return { file, tasks, patterns: isJsonObject(manifestValue(snapshot, file)) ? [] : ['*'] };
}
