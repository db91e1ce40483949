import type { Tier } from '../../model/rule.ts';
import { CROSSES } from '../vocabulary/index.ts';
import { leadingNames } from './meaning/listed-names.ts';
import { DECORATION } from './statements/directive.ts';
import type { Frame } from './statements/frame.ts';
import type { Passage } from './text/passages.ts';
import { clausesOf } from './text/sentences.ts';
import { tokenize } from './words/tokenize.ts';
import { has, isPadding, isVerbal } from './words/tokens.ts';

/** The tier that a passage has without a "never" of its own: from a heading, a lead-in or a cross before it. */
export function tierFrom(frame: Frame, passage: Passage): Tier | undefined {
  if (takesTier(passage, frame)) return frame.tier;
  return CROSSES.includes(passage.prose.text.charAt(0)) && namesAMistake(passage) ? 'never' : undefined;
}

function takesTier(passage: Passage, { tier, verbs, onlyForNames, onlyForDeeds }: Frame): boolean {
  const { role, prose, children } = passage;
  if (!tier || (onlyForNames && leadingNames(passage).length === 0)) return false;
  if (onlyForDeeds)
    return prose.lexicon.cues.deed.starts(prose.text.replace(DECORATION, '')) && namesAMistake(passage);
  if (role === 'heading') return false;
  // Taking a paragraph for a duty blocks nothing.
  if (role === 'paragraph')
    return children.length === 0 && (tier === 'always' || (!!verbs?.length && isListOfNames(passage)));
  const isTitle = prose.text.endsWith(':') && prose.boldEnds.some((at) => at >= prose.text.length - 1);
  return !(isTitle && children.length > 0);
}

function isListOfNames(passage: Passage): boolean {
  return leadingNames(passage).length > 1;
}

/** An act on something named, and at most its remedy. Any other remark may be what makes it a mistake. */
function namesAMistake({ prose, role }: Passage): boolean {
  const [clause, ...rest] = clausesOf(prose, prose.whole);
  if (!clause || role === 'heading') return false;
  const tokens = tokenize(prose, prose.slice(clause));
  return (
    isVerbal(tokens.find((token) => !isPadding(token))) &&
    has(tokens, 'literal', 'branchName', 'action') &&
    rest.every((later) => prose.lexicon.cues.alternative.starts(prose.slice(later)))
  );
}
