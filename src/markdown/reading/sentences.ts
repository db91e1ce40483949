import type { Prose, Range } from './prose.ts';

const SENTENCE_END = /(?<!\b(?:e\.g|i\.e|etc|vs|cf))[.!?]+["']?(?= |$)|。|[!?](?=[\u3040-\u9fff])/gi;
const CLAUSE_END = /;|:(?!\/\/)(?![a-z0-9])|—+| --? | ?(?:→|->|=>) /gi;

/** `text` with the insides of its parentheses blanked out, character for character. */
export function withoutAsides(text: string): string {
  let depth = 0;
  const closed = text.lastIndexOf(')');
  return text.replace(/[()]|[^()]+/g, (part, index: number) => {
    if (part === '(' && index < closed) return depth++ === 0 ? part : ' ';
    if (part === ')' && depth > 0) return --depth === 0 ? part : ' ';
    return depth > 0 ? ' '.repeat(part.length) : part;
  });
}

/** The insides of the outermost parentheses. */
export function asidesOf(prose: Prose, range: Range): Range[] {
  return [...withoutAsides(prose.slice(range)).matchAll(/\( +\)/g)].map((aside) => ({
    start: range.start + aside.index + 1,
    end: range.start + aside.index + aside[0].length - 1,
  }));
}

/** Each sentence keeps its full stop. */
export function sentencesOf(prose: Prose, range: Range): Range[] {
  const ends = [...withoutAsides(prose.slice(range)).matchAll(SENTENCE_END)].map((end) => {
    const at = range.start + end.index + end[0].length;
    return { start: at, end: at };
  });
  return between(prose, range, ends);
}

export function clausesOf(prose: Prose, sentence: Range): Range[] {
  const { cues, commaEndsClause } = prose.lexicon;
  const text = withoutAsides(prose.slice(sentence));
  const cuts = [...text.matchAll(CLAUSE_END), ...text.matchAll(/[.!?。]+$/g)];
  if (commaEndsClause) cuts.push(...commasBetweenClauses(prose, text));
  for (let cut = cues.boundary.find(text); cut; cut = cues.boundary.find(text, cut.index + 1)) cuts.push(cut);
  const gaps = cuts.map(({ index, 0: cut }) => ({
    start: sentence.start + index,
    end: sentence.start + index + cut.length,
  }));
  return between(
    prose,
    sentence,
    gaps.sort((a, b) => a.start - b.start),
  );
}

/** Not the commas in a list of code spans, nor one inside a phrase such as "前，先询问". */
function commasBetweenClauses({ lexicon }: Prose, text: string): RegExpExecArray[] {
  const ask = lexicon.cues.ask.find(text);
  const inAsk = (index: number) => ask && index >= ask.index && index < ask.index + ask[0].length;
  return [...text.matchAll(lexicon.verbLast ? /[,、]/g : /,/g)].filter(
    ({ index }) =>
      !inAsk(index) &&
      !/[\ue000-\uf8ff] ?[,、] ?[\ue000-\uf8ff]/.test(text.slice(Math.max(index - 2, 0), index + 3)),
  );
}

function between(prose: Prose, range: Range, gaps: readonly Range[]): Range[] {
  const parts: Range[] = [];
  let start = range.start;
  for (const gap of [...gaps, { start: range.end, end: range.end }]) {
    const text = prose.slice({ start, end: gap.start });
    const lead = text.length - text.trimStart().length;
    if (text.trim() !== '') parts.push({ start: start + lead, end: start + text.trimEnd().length });
    start = Math.max(start, gap.end);
  }
  return parts;
}
