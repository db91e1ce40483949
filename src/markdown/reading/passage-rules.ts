import { leadingNames } from './meaning/listed-names.ts';
import { ownRules } from './own-rules.ts';
import { DECORATION } from './statements/directive.ts';
import { frameOpenedBy, type Frame } from './statements/frame.ts';
import { frameBelow } from './statements/nested-frames.ts';
import { readNotes } from './text/notes.ts';
import type { Passage } from './text/passages.ts';
import { FULL_STOP, type Prose, type Range } from './text/prose.ts';
import { clausesOf, sentencesOf } from './text/sentences.ts';
import type { FoundRule } from './to-rule.ts';

/** The rules in a passage and in the list below it. */
export function rulesOfPassage(passage: Passage, outer: Frame): FoundRule[] {
  const { prose, children } = passage;
  // Most text holds no rule, and this is the cheap way to find that out.
  if (!outer.tier && !mayHoldRule(passage)) return [];
  const ending = readNotes(prose);
  const isPlainText = !outer.tier && !passage.column && passage.role !== 'heading' && children.length === 0;
  if (isPlainText) return ownRules(passage, outer, ending).map(({ rule }) => rule);
  const last = sentencesOf(prose, { start: 0, end: ending.end }).at(-1);
  if (!last || prose.lexicon.cues.placeholder.is(prose.slice(last).replace(FULL_STOP, '')))
    return rulesOfEach(children, {});

  const read = ownRules(passage, outer, ending);
  const withoutTier = { ...outer, tier: undefined, verbs: undefined };
  if (read.some(({ usesList }) => usesList)) {
    const otherItems = children.filter((child) => leadingNames(child).length === 0);
    return [...read.map(({ rule }) => rule), ...rulesOfEach(otherItems, withoutTier)];
  }
  const leadIn = children.length > 0 && runsOn(prose, last) ? last : undefined;
  const titleStart = startOfTitle(passage, leadIn);
  const rules = read.filter(({ rule, start }) => rule.kind !== 'guidance' || start < titleStart);
  // The items below a rule explain it.
  const frame = frameBelow(prose, leadIn, rules.length > 0 ? withoutTier : outer);
  return [...rules.map(({ rule }) => rule), ...rulesOfEach(children, frame)];
}

/** Whether a sentence runs on into the list below it. */
function runsOn(prose: Prose, sentence: Range): boolean {
  const text = prose.slice(sentence);
  if (!FULL_STOP.test(text)) return true;
  return prose.lexicon.cues.announcement.find(text) !== undefined && clausesOf(prose, sentence).length === 1;
}

function mayHoldRule({ prose, column, children }: Passage): boolean {
  return prose.hasHint || column !== undefined || children.some(mayHoldRule);
}

function rulesOfEach(passages: readonly Passage[], frame: Frame): FoundRule[] {
  return passages.flatMap((passage) => rulesOfPassage(passage, frame));
}

/** A lead-in such as "Never:" and a heading such as "Things to Avoid" only announce rules. */
function startOfTitle({ role, prose }: Passage, leadIn: Range | undefined): number {
  if (leadIn && frameOpenedBy(prose, leadIn)) return leadIn.start;
  const isTitle =
    role === 'heading' && !prose.lexicon.cues.imperative.starts(prose.text.replace(DECORATION, ''));
  return isTitle ? 0 : Infinity;
}
