import { guidanceMark } from '../../markdown/phrase.ts';
import type { Problem } from '../../model/finding.ts';
import { code } from '../../model/prose.ts';
import type { Rule } from '../../model/rule.ts';
import type { Project } from '../../project/project.ts';
import type { Check } from '../check.ts';
import { aboutRule } from './rule-place.ts';

export const vagueRule: Check = {
  id: 'vague-rule',
  summary: 'A rule names no path or command, so no hook can enforce it.',
  run: (project) => project.rules.flatMap((rule) => problemsOf(rule, project)),
};

function problemsOf(rule: Rule, { config }: Project): Problem[] {
  if (rule.kind !== 'vague' && !(rule.kind === 'guidance' && rule.unmarked && rule.tier === 'never'))
    return [];
  return [
    {
      ...aboutRule(rule),
      severity: 'warning',
      message: 'This rule names no path or command that a hook could refuse.',
      help: `Name one in backticks, or end the rule with ${code(guidanceMark(config.language))}.`,
    },
  ];
}
