import { guidanceMark, phraseRule } from '../../markdown/phrase.ts';
import { code } from '../../model/prose.ts';
import type { Check } from '../check.ts';
import { aboutRule } from './rule-place.ts';

export const conditionalRule: Check = {
  id: 'conditional-rule',
  summary: 'A rule names a path or command under a condition that a hook cannot test.',
  run: ({ rules, config: { language } }) =>
    rules.flatMap((rule) => {
      const restriction = rule.unconditional?.[0];
      if (!restriction || rule.tier === 'always') return [];
      const rewrite = phraseRule({ tier: 'ask', restriction }, language);
      return {
        ...aboutRule(rule),
        severity: 'notice' as const,
        message: 'This rule holds only in some cases, and a hook cannot tell which, so it is not enforced.',
        help: `To have a person decide each time, add ${code(rewrite)} To keep it as advice, end it with ${code(guidanceMark(language))}`,
      };
    }),
};
