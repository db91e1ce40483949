// From a hook's wrong answer to the reason for it.
import type { Cause } from '../../../agents/hooks/protocol.ts';
import { commandLineOf, isGuard } from '../../../agents/hooks/scripts.ts';
import { code } from '../../../model/prose.ts';
import { backingOf } from '../../../project/backing.ts';
import type { Project } from '../../../project/project.ts';
import { MALFUNCTIONS } from './malfunctions.ts';
import { MISJUDGEMENTS } from './misjudgements.ts';
import { cause, type Mistake } from './mistake.ts';

const MOST_COMMAND_CHARACTERS = 80;
const VERBS = { deny: 'refuses', ask: 'asks about', pass: 'lets through' };

export function diagnose(mistake: Mistake, project: Project): Cause {
  const { hook, trial, answer } = mistake;
  const isPolicyAtFault = isGuard(hook) && answer && !answer.failed && !answer.unheard;
  const found = isPolicyAtFault ? explainPolicy(mistake, project) : explainHook(mistake);
  const evidence = answer?.breaksOnSpace
    ? ''
    : ` It ${VERBS[answer?.decision ?? 'pass']} ${trial.probe.label}.`;
  return { ...found, message: `${nameOf(mistake)} ${found.message}.${evidence}` };
}

function explainHook(mistake: Mistake): Cause {
  for (const explain of [...MALFUNCTIONS, ...MISJUDGEMENTS]) {
    const found = explain(mistake);
    if (found) return found;
  }
  const fix = 'Extend it, or let `agents-init sync` register the guard.';
  return mistake.caught.length > 0
    ? cause('misses-form', 'misses another spelling of the same call', fix)
    : cause('misses-rule', 'does not know this rule', fix);
}

function explainPolicy({ trial }: Mistake, project: Project): Cause {
  if (backingOf(project, trial.rule.id, trial.agent).gap === 'policy' || trial.probe.expect === 'pass') {
    const message = 'has a policy that differs from the rules as they are written';
    return cause('policy-outdated', message, 'Run `agents-init sync`.');
  }
  const fix =
    'Run `agents-init sync` to upgrade it. If that does not help, name the path or command more plainly.';
  return cause('misses-form', 'does not recognise this call', fix);
}

function nameOf({ hook }: Mistake): string {
  if (isGuard(hook)) return 'The guard';
  const command = commandLineOf(hook);
  return command.length > MOST_COMMAND_CHARACTERS ? 'The hook' : `The hook ${code(command)}`;
}
