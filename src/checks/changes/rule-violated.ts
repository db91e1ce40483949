import type { Problem } from '../../model/finding.ts';
import type { PathChange } from '../../model/path-change.ts';
import { code, list } from '../../model/prose.ts';
import { nameRule } from '../../model/rule-name.ts';
import type { Check } from '../check.ts';
import type { Breach } from './violation/breaches.ts';

export const ruleViolated: Check = {
  id: 'rule-violated',
  summary: 'A change does what a rule of the base branch forbids, or touches an Ask first path.',
  async run(project, comparison) {
    if (!comparison) return [];
    const { breachesByRule } = await import('./violation/breaches.ts');
    const { acceptLabel } = comparison.base.config.pullRequests;
    return [...breachesByRule(project, comparison)].flatMap(([rule, breaches]) =>
      rule.tier === 'never' ? breaches.map((breach) => forbidden(breach, acceptLabel)) : toAskAbout(breaches),
    );
  },
};

function forbidden(breach: Breach, label: string): Problem {
  const { rule, change } = breach;
  const why = rule.why ? ` Why: ${rule.why}.` : '';
  const instead = rule.instead ? ` Instead: ${rule.instead}.` : '';
  return {
    severity: 'error',
    ...placeOf(breach),
    message: `This file is ${deed(change)}, against ${nameRule(rule)}.${why}`,
    help: `Undo it.${instead} If it is deliberate, label the pull request ${code(label)}.`,
  };
}

function toAskAbout([first, ...others]: readonly Breach[]): Problem[] {
  if (!first) return [];
  const files = list(['This file', ...others.map(({ path }) => code(path))], { most: 3 });
  const message = `${files} ${others.length > 0 ? 'come' : 'comes'} under ${nameRule(first.rule)}.`;
  const help = `Ask ${first.rule.who ?? 'whoever owns these files'} before the change is merged.`;
  return [{ severity: 'notice', ...placeOf(first), message, help }];
}

function placeOf({ path, change }: Breach) {
  return { file: change.path, line: 1, column: 1, subject: path };
}

function deed(change: PathChange): string {
  return change.status === 'renamed' ? `moved here from ${code(change.from)}` : change.status;
}
