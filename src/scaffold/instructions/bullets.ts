import { parseDocument } from '../../markdown/document.ts';
import { guidanceMark, phraseRule, tierHeading } from '../../markdown/phrase.ts';
import { readRules } from '../../markdown/rules.ts';
import { LANGUAGES, type Language } from '../../model/config.ts';
import { ROOT_INSTRUCTIONS } from '../../model/layout.ts';
import type { Rule, Tier } from '../../model/rule.ts';
import type { Boundary, BoundaryTier } from '../answers.ts';

/** The text of a rule's bullet. Own words that no hook can enforce are marked as guidance. */
export function boundaryBullet(tier: BoundaryTier, rule: Boundary | string, language: Language): string {
  if (typeof rule !== 'string') return phraseRule({ tier, ...rule }, language);
  const isEnforceable = readBullet(rule, tier).some(({ kind }) => kind === 'enforceable');
  return isEnforceable || isMarkedAsGuidance(rule) ? rule : `${rule} ${guidanceMark(language)}`;
}

/** In any language and letter case, with or without the full stop. */
export function isMarkedAsGuidance(text: string): boolean {
  const bare = (words: string) =>
    words
      .normalize('NFKC')
      .toLowerCase()
      .replace(/[\s.。]/g, '');
  return LANGUAGES.some((language) => bare(text).includes(bare(guidanceMark(language))));
}

/** The rules that a bullet holds, under the heading of `tier` or under none. */
export function readBullet(text: string, tier?: Tier): Rule[] {
  const heading = tier ? `## ${tierHeading(tier, 'en')}\n\n` : '';
  return readRules(parseDocument(ROOT_INSTRUCTIONS, `${heading}- ${text}\n`)).rules;
}
