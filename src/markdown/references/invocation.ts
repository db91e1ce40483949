import type { Runner } from '../../repo/tasks.ts';
import { TASK_RUNNERS, type TaskRunner } from './task-runners.ts';

/** A command that runs one task. */
export interface Invocation {
  runner: Runner;
  task: string;
  /** Where the command itself goes first, one step after another. */
  directories: string[];
  /** The workspace packages that it selects. `*` is any. */
  packages: string[];
  /** The name could also be a program that a dependency brings. */
  mayBeProgram: boolean;
}

const TASK_NAME = /^[a-z_][\w:.-]*\w$/i;
const ASSIGNMENT = /^\w+=/;

/** The tasks that one simple command runs, given its words. */
export function readInvocations([program = '', ...words]: readonly string[]): Invocation[] {
  const tool = TASK_RUNNERS.get(program);
  const parts = tool && readArguments(tool, words);
  if (!tool || !parts) return [];
  const { operands, directories, packages } = parts;
  const isLongForm = tool.run.includes(operands[0] ?? '');
  const names = tool.runner === 'make' ? operands : operands.slice(Number(isLongForm)).slice(0, 1);
  const mayBeProgram = tool.runsPrograms === 'always' || (tool.runsPrograms === 'short' && !isLongForm);
  return names
    .filter((name) => TASK_NAME.test(name) && (isLongForm || isTaskWithoutRun(tool, name)))
    .map((task) => ({ runner: tool.runner, task, directories, packages, mayBeProgram }));
}

function isTaskWithoutRun({ builtins, shorthands = [] }: TaskRunner, name: string): boolean {
  return builtins ? !builtins.includes(name) : shorthands.includes(name);
}

function readArguments(tool: TaskRunner, words: readonly string[]) {
  const parts = { operands: [] as string[], directories: [] as string[], packages: [] as string[] };
  const pending = [...words];
  for (let word = pending.shift(); word !== undefined && word !== '--'; word = pending.shift()) {
    const hasTask = parts.operands.some((operand) => !tool.run.includes(operand));
    if (hasTask && !tool.readsTrailingOptions) break;
    const [, name = word, attached] = /^(--[\w-]+)=(.*)/.exec(word) ?? /^(-[jC])(.+)/.exec(word) ?? [];
    const role = Object.hasOwn(tool.options, name) ? tool.options[name] : undefined;
    if (role === 'directory') parts.directories.push(attached ?? pending.shift() ?? '');
    else if (role === 'package') parts.packages.push(attached ?? pending.shift() ?? '');
    else if (role === 'every-package') parts.packages.push('*');
    else if (role === undefined && word.startsWith('-')) return undefined;
    else if (role === undefined && !ASSIGNMENT.test(word)) parts.operands.push(word);
  }
  return parts;
}
