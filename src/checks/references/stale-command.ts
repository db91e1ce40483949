import { code, list } from '../../model/prose.ts';
import { TIER_NAMES } from '../../model/rule.ts';
import { staleReferences, type StaleCommand } from '../../project/references/index.ts';
import type { Runner } from '../../repo/tasks.ts';
import type { Check } from '../check.ts';
import { describeWhen, problemOf } from './problem.ts';

const NOUNS: Record<Runner, string> = { package: 'script', make: 'target', just: 'recipe' };

export const staleCommand: Check = {
  id: 'stale-command',
  summary: 'A command runs a package script, make target or just recipe that is not defined.',
  run: (project, comparison) =>
    staleReferences(project, comparison)
      .filter((reference) => reference.kind === 'command')
      .map((reference) =>
        problemOf(reference, {
          message: describe(reference),
          help: advise(reference),
          lapsed: reference.evidence.cause === 'renamed',
        }),
      ),
};

function describe({ subject, runner, task, evidence, rule }: StaleCommand): string {
  const named = `${NOUNS[runner]} ${code(task)}`;
  switch (evidence.cause) {
    case 'renamed': {
      const lapse = rule ? ` This ${TIER_NAMES[rule.tier]} rule does not stop it under that name.` : '';
      return `The ${named} of ${code(evidence.taskFile)} was renamed to ${code(evidence.to)} ${describeWhen(evidence.when)}.${lapse}`;
    }
    case 'removed':
      return `The ${named} was removed from ${code(evidence.taskFile)} ${describeWhen(evidence.when)}.`;
    case 'absent': {
      const others = list(evidence.definedIn.map(code), { most: 2 });
      return `${code(evidence.taskFile)} has no ${named}${others && `; it is defined in ${others}`}.`;
    }
    case 'no-task-file':
      return `There is no ${code(evidence.taskFile)} here for ${code(subject)}.`;
    case 'no-package':
      return `${code(subject)} selects ${code(evidence.name)}, and no package has that name.`;
  }
}

function advise({ evidence, rule }: StaleCommand): string {
  const thenSync = rule ? ', then run `agents-init sync`' : '';
  if (evidence.cause === 'renamed') return `Write the new name${thenSync}.`;
  if (evidence.cause === 'absent' && evidence.definedIn.length > 0)
    return 'Say in which directory or package it is run.';
  const similar =
    evidence.cause === 'absent' && evidence.similar ? `Did you mean ${code(evidence.similar)}? ` : '';
  return `${similar}Correct or remove the ${rule ? 'rule' : 'command'}${thenSync}.`;
}
