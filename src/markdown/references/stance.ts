import type { Passage } from './passages.ts';
import { countEndedBy, type Span } from './span.ts';
import { VOCABULARIES, type Vocabulary } from './vocabulary.ts';

/** Whether the text sends the reader to a thing, says that it is there, that it may be there, or that it is not. */
export type Stance = 'cited' | 'present' | 'tentative' | 'absent';

/** How much of a sentence is read on each side, in characters. */
const REACH = 300;
const SENTENCE_END = /(?<!\be\.g|\bi\.e|\betc)[.!?]\**\s|[。！？]/i;

export function stanceOf(mention: Span & { passage: Passage }, source: string): Stance {
  const { passage } = mention;
  const { before, after } = sentenceAround(mention, passage, source);
  const lastSentence = (lead: Passage) =>
    proseOf(lead, { start: Math.max(lead.start, lead.end - REACH), end: lead.end }, source)
      .trim()
      .split(SENTENCE_END)
      .at(-1) ?? '';
  const headings = passage.leads.filter(({ node }) => node.type === 'heading').map(lastSentence);
  const introductions = passage.leads.filter(({ node }) => node.type !== 'heading').map(lastSentence);
  const says = (phrase: keyof Vocabulary, ...texts: string[]) =>
    texts.some((text) =>
      VOCABULARIES.some((words) => words.script.test(text) && words[phrase].test(text.toLowerCase())),
    );

  if (says('absentBefore', before) || says('absentAfter', after) || says('pastHeading', ...headings))
    return 'absent';
  if (says('tentativeAfter', after)) return 'tentative';
  if (says('citedBefore', before) && passage.node.type !== 'code') return 'cited';
  const isTentative =
    says('tentativeBefore', before, ...introductions) || says('tentativeHeading', ...headings.slice(0, 2));
  return isTentative ? 'tentative' : 'present';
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

/** Part of a passage, with a "□" for each code span. */
function proseOf({ codeSpans }: Passage, { start, end }: Span, source: string): string {
  let [prose, at] = ['', start];
  for (const span of codeSpans.slice(countEndedBy(codeSpans, start), countEndedBy(codeSpans, end) + 1)) {
    if (span.start >= end) break;
    prose += `${source.slice(at, span.start)}□`;
    at = span.end;
  }
  return prose + source.slice(at, end);
}
