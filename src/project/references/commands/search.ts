import type { CommandMention } from '../../../markdown/references/commands.ts';
import { isJsonObject } from '../../../model/json.ts';
import { matchesPattern } from '../../../model/path-pattern.ts';
import { chainTo, childOf, nameOf, parentOf, resolvePath } from '../../../model/repo-path.ts';
import { manifestValue } from '../../../repo/manifest.ts';
import { perSnapshot } from '../../../repo/per-snapshot.ts';
import type { Snapshot } from '../../../repo/snapshot.ts';
import { TASK_FILES, taskListIn, type Runner, type TaskList } from '../../../repo/tasks.ts';
import { firstExisting } from '../places.ts';
import type { ReferringFile } from '../referring-file.ts';

export interface TaskSearch {
  /** Where the task was expected, nearest first. */
  lists: TaskList[];
  /** The command itself says where it runs. */
  isPinned: boolean;
  /** A package that the command selects and the repository lacks. */
  unknownPackage?: string;
}

const listsByRunner = perSnapshot(() => new Map<Runner, TaskList[]>());

/** Undefined when the task is there, or when it cannot be told where the command runs. */
export function searchForTask(
  snapshot: Snapshot,
  file: ReferringFile,
  mention: CommandMention,
): TaskSearch | undefined {
  const isPinned = mention.directories.length + mention.packages.length > 0;
  const offers = (list: TaskList) =>
    definesTask(list, mention.task) || list.patterns.some((pattern) => matchesPattern(pattern, mention.task));
  if (!isPinned && listsFrom(snapshot, file.homes, mention.runner).some(offers)) return undefined;

  const starts = startsOf(mention, file, snapshot);
  if (!starts) return undefined;
  if (mention.packages.length > 0) {
    const lists = mention.packages.flatMap((selector) => selectPackages(snapshot, selector, starts));
    const [unknownPackage] = mention.packages.filter((name) => /^[@\w][\w./-]*\w$/.test(name));
    if (lists.length === 0) return unknownPackage ? { lists, isPinned, unknownPackage } : undefined;
    return lists.some(offers) ? undefined : { lists, isPinned };
  }
  const directories = starts
    .flatMap((start) => resolvePath(start, mention.directories.join('/')) ?? [])
    .filter((directory) => snapshot.isDirectory(directory));
  const lists = listsFrom(snapshot, directories, mention.runner);
  const isElsewhere = mention.directories.some((path) => path.startsWith('/'));
  return directories.length === 0 || isElsewhere || lists.some(offers) ? undefined : { lists, isPinned };
}

export function definesTask({ tasks }: TaskList, name: string): boolean {
  return tasks.some((task) => task.name === name);
}

/** Where a command may start. Undefined after `cd my-app`, when the commands are about some other project. */
function startsOf(mention: CommandMention, file: ReferringFile, snapshot: Snapshot): string[] | undefined {
  const starts = [...file.homes, ...file.topicsAt(mention)];
  for (const path of mention.visited.filter((step) => !step.startsWith('..'))) {
    const directory = firstExisting(snapshot, starts, path);
    if (directory !== undefined) starts.unshift(directory);
    // `cd checkout/web` starts outside the repository and ends in it.
    else if (!snapshot.namesIn('').some((name) => path.endsWith(`/${name}`))) return undefined;
  }
  return starts;
}

/** Every list of this runner in the repository. */
export function allTaskLists(snapshot: Snapshot, runner: Runner): TaskList[] {
  const lists =
    listsByRunner(snapshot).get(runner) ??
    TASK_FILES[runner]
      .flatMap((name) => snapshot.filesNamed(name))
      .flatMap((file) => taskListIn(snapshot, parentOf(file), runner) ?? []);
  listsByRunner(snapshot).set(runner, lists);
  return lists;
}

/** Whether a dependency of these packages, or of those above them, is likely to bring a program of this name. */
export function isDependencyProgram(snapshot: Snapshot, lists: readonly TaskList[], name: string): boolean {
  const manifests = new Set(
    lists.flatMap(({ file }) => chainTo(parentOf(file))).map((path) => childOf(path, 'package.json')),
  );
  return [...manifests].some((manifest) =>
    ['dependencies', 'devDependencies'].some((key) => {
      const dependencies = manifestValue(snapshot, manifest, key);
      return (
        isJsonObject(dependencies) &&
        Object.keys(dependencies).some((dependency) => dependency.includes(name))
      );
    }),
  );
}

/** Make looks only where it is started. The others go up until they find their file. */
function listsFrom(snapshot: Snapshot, directories: readonly string[], runner: Runner): TaskList[] {
  const lists = directories.flatMap((directory) => {
    const searched = runner === 'make' ? [directory] : chainTo(directory).reverse();
    return searched.flatMap((one) => taskListIn(snapshot, one, runner) ?? []).slice(0, 1);
  });
  return [...new Set(lists)];
}

function selectPackages(snapshot: Snapshot, selector: string, starts: readonly string[]): TaskList[] {
  const all = allTaskLists(snapshot, 'package');
  if (/[*…!^{[]|\.\.\./.test(selector)) return all;
  const path = firstExisting(snapshot, starts, selector);
  const named = all.filter(({ file }) => {
    const name = manifestValue(snapshot, file, 'name');
    return typeof name === 'string' && (name === selector || nameOf(name) === selector);
  });
  const inPath = path === undefined ? [] : all.filter(({ file }) => file.startsWith(childOf(path, '')));
  return [...named, ...inPath];
}
