import { spanOf, type Passage, type Span } from './passages.ts';
import { VOCABULARIES, type Vocabulary } from './vocabulary.ts';

/** Whether the text says that a thing is there, may be there (an example, a file to be made), or is not there. */
export type Stance = 'present' | 'tentative' | 'absent';

const REACH = 300;
const SENTENCE_END = /(?<!\be\.g|\bi\.e|\betc)[.!?]\**\s|[。！？]/i;

export function stanceOf(mention: Span & { passage: Passage }, source: string): Stance {
  const { passage } = mention;
  const { before, after } = sentenceAround(mention, source);
  const isHeading = ({ node }: Passage) => node.type === 'heading';
  const headings = passage.leads.filter(isHeading).map((lead) => proseOf(lead, lead, source));
  const introductions = passage.leads
    .filter((lead) => !isHeading(lead))
    .map((lead) => sentenceAround({ passage: lead, start: lead.end - 1, end: lead.end }, source).before);
  const says = (phrase: keyof Vocabulary, ...texts: string[]) =>
    VOCABULARIES.some((vocabulary) => texts.some((text) => vocabulary[phrase].test(text)));

  if (says('absentBefore', before) || says('absentAfter', after) || says('pastHeading', ...headings)) {
    return 'absent';
  }
  if (says('presentBefore', before) && passage.node.type !== 'code') return 'present';
  const isTentative =
    says('tentativeBefore', before, ...introductions) ||
    says('tentativeAfter', after) ||
    says('tentativeHeading', ...headings.slice(0, 2));
  return isTentative ? 'tentative' : 'present';
}

function sentenceAround(mention: Span & { passage: Passage }, source: string) {
  const { passage } = mention;
  const own = passage.codeSpans
    .map(spanOf)
    .find(({ start, end }) => start <= mention.start && mention.end <= end);
  const { start, end } = own ?? mention;
  const boundary = passage.node.type === 'code' ? /\n/ : SENTENCE_END;
  const before = proseOf(passage, { start: Math.max(start - REACH, passage.start), end: start }, source);
  const after = proseOf(passage, { start: end, end: Math.min(end + REACH, passage.end) }, source);
  const flat = (text = '') => text.replace(/\s+/g, ' ').replaceAll('’', "'");
  return { before: flat(before.split(boundary).at(-1)), after: flat(after.split(boundary)[0]) };
}

/** Part of a passage, with a "□" for each code span. */
function proseOf(passage: Passage, { start, end }: Span, source: string): string {
  let [prose, at] = ['', start];
  for (const span of passage.codeSpans.map(spanOf)) {
    if (span.end <= start || span.start >= end) continue;
    prose += `${source.slice(at, span.start)}□`;
    at = span.end;
  }
  return prose + source.slice(at, end);
}
