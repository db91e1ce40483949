import { code } from '../../../model/prose.ts';
import { childOf } from '../../../model/repo-path.ts';
import { shellWord } from '../../../model/shell-word.ts';
import type { SurveyCommand } from '../types.ts';
import type { Place } from './place.ts';
import { invocationOf, needsArgument, taskCommands, taskFor } from './task-commands.ts';

const RUNNERS = ['just', 'make'] as const;

/** `services/$(SERVICE)` or `services/{{service}}`. */
const VARIABLE_DIRECTORY = /([\w./-]+)\/(?:\$[({](\w+)[)}]|\{\{ *([\w-]+) *\}\})/;

/** The targets and recipes that a team has put in front of its tools. */
export function runnerCommands(place: Place): SurveyCommand[] {
  const commands = taskCommands(place.snapshot, place.directory, RUNNERS);
  return [...commands, ...testOne(place)];
}

/** A test task that takes the name of a directory, with a real one filled in. */
function testOne(place: Place): SurveyCommand[] {
  const { snapshot, directory } = place;
  const task = taskFor(snapshot, directory, 'test', RUNNERS);
  const [, parent, variable, parameter] = VARIABLE_DIRECTORY.exec(task?.body ?? '') ?? [];
  if (!task || !parent) return [];
  const inside = childOf(directory, parent);
  const example = snapshot
    .namesIn(inside)
    .find((name) => !name.startsWith('.') && snapshot.isDirectory(`${inside}/${name}`));
  const signature = new RegExp(`^@?${task.name} +[+*$]?${parameter ?? ''}\\b`, 'm');
  const accepted =
    variable ?? (needsArgument(snapshot, task) || signature.test(snapshot.text(task.file) ?? ''));
  if (!example || !accepted) return [];
  const command = `${invocationOf(snapshot, directory, task)} ${variable ? `${variable}=` : ''}${shellWord(example)}`;
  return [{ purpose: 'test-one', command, directory, evidence: `defined in ${code(task.file)}` }];
}
