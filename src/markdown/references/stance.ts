import type { Passage } from './passages.ts';
import { countEndedBy, type Span } from './span.ts';
import { VOCABULARIES, type Vocabulary } from './vocabulary.ts';

/** Whether the text sends the reader to a thing, says that it is there, that it may be there, or that it is not. */
export type Stance = 'cited' | 'present' | 'tentative' | 'absent';

/** How much of a sentence is read on each side, in characters. */
const REACH = 300;
const SENTENCE_END = /(?<!\be\.g|\bi\.e|\betc)[.!?]\**\s|[。！？]/;
/** What may stand between a name and the words about it: punctuation, an article, and the names listed with it. */
const FILLER = /^([:：*_(（]*|[*_(]*□[*_,/□]*|\/|the|an?|n?or|and)$/;

export function stanceOf(mention: Span & { passage: Passage }, source: string): Stance {
  const { passage } = mention;
  const { before, after } = sentenceAround(mention, passage, source);
  const lastSentences = (leads: Passage[]) => leads.map((lead) => lastSentenceOf(lead, source));
  const headings = lastSentences(passage.leads.filter(({ node }) => node.type === 'heading'));
  const introductions = lastSentences(passage.leads.filter(({ node }) => node.type !== 'heading'));

  const justBefore = withoutTrailingFiller(before);
  if (
    says('absentBefore', justBefore) ||
    says('absentAfter', withoutLeadingFiller(after)) ||
    says('pastHeading', ...headings)
  )
    return 'absent';
  if (says('tentativeAfter', after)) return 'tentative';
  if (says('citedBefore', justBefore) && passage.node.type !== 'code') return 'cited';
  const isTentative =
    says('tentativeBefore', before, ...introductions) || says('tentativeHeading', ...headings.slice(0, 2));
  return isTentative ? 'tentative' : 'present';
}

function says(phrase: Exclude<keyof Vocabulary, 'script'>, ...texts: string[]): boolean {
  return texts.some((text) =>
    VOCABULARIES.some(
      (words) => words.script.test(text) && words[phrase].some((pattern) => pattern.test(text)),
    ),
  );
}

function withoutTrailingFiller(text: string): string {
  const words = text.split(' ');
  const kept = words.slice(0, words.findLastIndex((word) => !FILLER.test(word)) + 1);
  return kept.join(' ').replace(/[:：*_(□]+$/, '');
}

function withoutLeadingFiller(text: string): string {
  return text.replace(/^([ ,/]{0,3}((or|and) )?□){0,8}[\s*_(（]*/, '');
}

function sentenceAround(mention: Span, passage: Passage, source: string) {
  const next = passage.codeSpans[countEndedBy(passage.codeSpans, mention.start)];
  const { start, end } = next && next.start <= mention.start ? next : mention;
  const boundary = passage.node.type === 'code' ? /[\r\n]/ : SENTENCE_END;
  const before = proseOf(passage, { start: Math.max(start - REACH, passage.start), end: start }, source);
  const after = proseOf(passage, { start: end, end: Math.min(end + REACH, passage.end) }, source);
  const flat = (text = '') => text.replace(/\s+/g, ' ').replaceAll('’', "'");
  return { before: flat(before.split(boundary).at(-1)), after: flat(after.split(boundary)[0]) };
}

function lastSentenceOf(passage: Passage, source: string): string {
  const ending = { start: Math.max(passage.start, passage.end - REACH), end: passage.end };
  return proseOf(passage, ending, source).trim().split(SENTENCE_END).at(-1) ?? '';
}

/** Part of a passage in lower case, with a "□" for each code span. */
function proseOf({ codeSpans }: Passage, { start, end }: Span, source: string): string {
  let [prose, at] = ['', start];
  for (const span of codeSpans.slice(countEndedBy(codeSpans, start), countEndedBy(codeSpans, end) + 1)) {
    if (span.start >= end) break;
    prose += `${source.slice(at, span.start)}□`;
    at = span.end;
  }
  return (prose + source.slice(at, end)).toLowerCase();
}
