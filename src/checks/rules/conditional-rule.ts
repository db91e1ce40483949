import { guidanceMark, phraseRule } from '../../markdown/phrase.ts';
import type { Language } from '../../model/config.ts';
import type { Problem } from '../../model/finding.ts';
import { code, list } from '../../model/prose.ts';
import type { Restriction, Rule } from '../../model/rule.ts';
import type { Check } from '../check.ts';
import { aboutRule } from './rule-place.ts';

export const conditionalRule: Check = {
  id: 'conditional-rule',
  summary: 'A rule names a path or command under a condition that a hook cannot test.',
  run: ({ rules, config }) =>
    rules.flatMap((rule) =>
      rule.unconditional?.[0] ? problemFor(rule, rule.unconditional[0], config.language) : [],
    ),
};

function problemFor(rule: Rule, restriction: Restriction, language: Language): Problem {
  const targets = list(rule.targets.map(code), { most: 3 }) || 'new dependencies';
  const rewrite = phraseRule({ tier: 'ask', restriction }, language);
  return {
    ...aboutRule(rule),
    severity: 'notice',
    message: `This rule restricts ${targets} only in part or in some cases. A hook cannot tell which, so it is not enforced.`,
    help: `Write "${rewrite}" to let a person decide each time, or end the rule with ${code(guidanceMark(language))}.`,
  };
}
