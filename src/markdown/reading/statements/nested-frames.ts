// The frame below a heading or a lead-in, within the frame around that.
import { guidanceMarkIn } from '../text/notes.ts';
import type { Prose, Range } from '../text/prose.ts';
import { asidesOf, clausesOf } from '../text/sentences.ts';
import { tokenize } from '../words/tokenize.ts';
import { has, isEditing, topicOf, verbsOf } from '../words/tokens.ts';
import { DECORATION, directiveOf } from './directive.ts';
import { frameOfPart, frameOpenedBy, isTitleOfParts, type Frame } from './frame.ts';
import { nameIn, tierNamed } from './tier-names.ts';

/** The frame for the list that `prose` introduces. `leadIn` is its last sentence, when that runs on into the list. */
export function frameBelow(prose: Prose, leadIn: Range | undefined, outer: Frame): Frame {
  const text = leadIn ? prose.slice(leadIn).replace(DECORATION, '') : '';
  const opened = leadIn && (frameOpenedBy(prose, leadIn) ?? frameOfMistakes(prose));
  const { premise, occasion, approval } = prose.lexicon.cues;
  // Below "Do not touch", "Rebuild whenever you change:" does not list what is forbidden.
  const isOwnMatter = outer.tier !== undefined && !opened && occasion.find(text) !== undefined;
  return nested(
    prose,
    outer,
    opened,
    (premise.starts(text) && !approval.starts(text.replace(/,.*/, ''))) || isOwnMatter,
  );
}

/** The frame of a heading's section. */
export function frameOfHeading(prose: Prose, outer: Frame): Frame {
  const opened = frameOpenedBy(prose, prose.whole);
  const own = opened && { ...opened, underTierHeading: tierNamed(prose, prose.whole) !== undefined };
  return nested(
    prose,
    outer,
    own ?? frameOfGeneratedFiles(prose) ?? frameInAside(prose) ?? frameOfMistakes(prose),
    prose.lexicon.cues.occasion.starts(prose.text.replace(DECORATION, '')),
  );
}

/** The heading "Do not edit generated files" is a rule, and also a title for a list of those files. */
function frameOfGeneratedFiles(prose: Prose): Frame | undefined {
  const directive = prose.hasHint ? directiveOf(prose.text, prose.lexicon) : undefined;
  if (directive?.tier !== 'never') return undefined;
  const tokens = tokenize(prose, `${directive.lead} ${directive.body}`);
  const isOnlyThat = topicOf(tokens) === 'generated' && !has(tokens, 'word', 'literal', 'condition');
  return isOnlyThat ? { tier: 'never', verbs: verbsOf(tokens), onlyForNames: true } : undefined;
}

/** "Mirrors (generated; do not edit)". */
function frameInAside(prose: Prose): Frame | undefined {
  if (!prose.hasHint) return undefined;
  const parts = asidesOf(prose, prose.whole).flatMap((aside) => clausesOf(prose, aside));
  const frame = parts.map((part) => frameOfPart(prose, part)).find((one) => one?.verbs?.some(isEditing));
  return frame && { ...frame, onlyForNames: true };
}

function frameOfMistakes(prose: Prose): Frame | undefined {
  const listsMistakes = prose.hasHint && prose.lexicon.cues.mistakeTitle.is(nameIn(prose, prose.whole));
  return listsMistakes ? { tier: 'never', onlyForDeeds: true } : undefined;
}

/** A title's own tier replaces the outer one. Conditions and the guidance mark add up. */
function nested(title: Prose, outer: Frame, own: Frame | undefined, isCondition: boolean): Frame {
  return {
    ...(own ?? (outer.tier && turnsAround(title) ? {} : outer)),
    conditional:
      isCondition || (own?.verbs !== undefined && isTitleOfParts(title)) || outer.conditional === true,
    markedGuidance: outer.markedGuidance === true || guidanceMarkIn(title) !== undefined,
  };
}

/** Inside a Never section, "Use these instead" and "Exceptions" introduce what is allowed. */
function turnsAround({ text, lexicon: { cues } }: Prose): boolean {
  return (cues.alternative.find(text) ?? cues.allowance.find(text)) !== undefined;
}
