import { code } from '../../../model/prose.ts';
import { chainTo, childOf } from '../../../model/repo-path.ts';
import { manifestValue } from '../../../repo/manifest.ts';
import type { Snapshot } from '../../../repo/snapshot.ts';
import { tasksIn, type Task } from '../../../repo/tasks.ts';
import { PURPOSES, type Purpose, type SurveyCommand } from '../types.ts';
import { dangerOf } from './danger.ts';

export type PackageManager = 'npm' | 'pnpm' | 'yarn' | 'bun';

const MANAGER_FILES: [string, PackageManager][] = [
  ['pnpm-lock.yaml', 'pnpm'],
  ['pnpm-workspace.yaml', 'pnpm'],
  ['bun.lock', 'bun'],
  ['bun.lockb', 'bun'],
  ['yarn.lock', 'yarn'],
  ['package-lock.json', 'npm'],
];

/** The best name first. */
const TASK_NAMES: Record<Purpose, string[]> = {
  build: ['build', 'compile', 'bundle'],
  test: ['test', 'tests', 'test:run', 'test:unit', 'test-unit', 'unit-test', 'unit-tests', 'spec'],
  'test-one': [],
  lint: ['lint', 'lint:check', 'validate', 'check'],
  typecheck: ['typecheck', 'type-check', 'check-types', 'check:types', 'types:check', 'mypy'],
  format: ['format', 'fmt'],
};

/** A placeholder, or a command that never ends. */
const UNUSABLE = /^echo\b[^&;|\n]*\bno (tests?|lint)|^exit [1-9]|--watch(All)?(?![=\w-])/i;

/** From the nearest `packageManager` field or lockfile. */
export function packageManagerIn(snapshot: Snapshot, directory: string): PackageManager {
  for (const place of chainTo(directory).reverse()) {
    const declared = manifestValue(snapshot, childOf(place, 'package.json'), 'packageManager');
    const match =
      MANAGER_FILES.find(([, name]) => typeof declared === 'string' && declared.startsWith(`${name}@`)) ??
      MANAGER_FILES.find(([file]) => snapshot.lists(childOf(place, file)));
    if (match) return match[1];
  }
  return 'npm';
}

/** How to run `task` from `directory`. */
export function invocationOf(snapshot: Snapshot, directory: string, { runner, name }: Task): string {
  if (runner !== 'package') return `${runner} ${name}`;
  const manager = packageManagerIn(snapshot, directory);
  return manager === 'npm' && name === 'test' ? 'npm test' : `${manager} run ${name}`;
}

/** The harmless task that serves `purpose` in `directory`. */
export function taskFor(
  snapshot: Snapshot,
  directory: string,
  purpose: Purpose,
  runners: readonly Task['runner'][],
): Task | undefined {
  const tasks = tasksIn(snapshot, directory).filter((task) => runners.includes(task.runner));
  return TASK_NAMES[purpose]
    .flatMap((name) => tasks.filter((task) => task.name === name))
    .find((task) => !UNUSABLE.test(task.body) && !dangerOf(snapshot, directory, task));
}

export function taskCommands(
  snapshot: Snapshot,
  directory: string,
  runners: readonly Task['runner'][],
): SurveyCommand[] {
  return PURPOSES.flatMap((purpose) => {
    const task = taskFor(snapshot, directory, purpose, runners);
    if (!task || needsArgument(snapshot, task)) return [];
    const command = invocationOf(snapshot, directory, task);
    return { purpose, command, directory, evidence: `defined in ${code(task.file)}` };
  });
}

/** A just recipe whose first parameter has no default. */
export function needsArgument(snapshot: Snapshot, { runner, name, file }: Task): boolean {
  return runner === 'just' && new RegExp(`^@?${name} +[+$]?[\\w-]+[ :]`, 'm').test(snapshot.text(file) ?? '');
}
