import { SPAN, WIDE, type Prose, type Range } from './prose.ts';

/** The dots of "e.g." and "git add ." end nothing. */
const NOT_AFTER = String.raw`(?<!\b(?:e\.g|i\.e|etc|vs|cf)|git (?:add|checkout|restore) )`;
const SENTENCE_END = new RegExp(
  String.raw`${NOT_AFTER}[.!?]["']?(?= |$)|。|(?<=ない|する|ます|こと)\.|[!?](?=[\u3040-\u9fff])`,
  'gi',
);
const CLAUSE_END =
  /(?<!git (?:add|checkout|restore) )[.!?。]{1,3}$|;| · |:(?!\/\/)(?![a-z0-9])|—+| --? | ?(?:→|->|=>) /gi;

const CAPITAL_AFTER_WORD = /[a-z)\ue000-\uf8ff] (?=[A-Z][a-z]|[\u4e00-\u9fff])/g;
const LONGEST_OPENING = 80;

/** `text` with the insides of its parentheses blanked out, character for character. */
export function withoutAsides(text: string): string {
  if (!text.includes('(')) return text;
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

/** Each sentence keeps its full stop. Where that was left out, a capital as in "Do not" starts the next. */
export function sentencesOf(prose: Prose, range: Range): Range[] {
  const text = withoutAsides(prose.slice(range));
  const stops = [...text.matchAll(SENTENCE_END)].map((stop) => stop.index + stop[0].length);
  const capitals = prose.lexicon.cues.imperative
    .all(text)
    .map(({ start }) => start)
    .filter((start) => /^[a-z)\ue000-\uf8ff] [A-Z][a-z]/.test(text.slice(start - 2, start + 2)));
  const gaps = [...stops, ...capitals, ...freshLines(prose, range.start, text)].map((at) => ({
    start: range.start + at,
    end: range.start + at,
  }));
  return between(prose, range, gaps);
}

/** Where a line opens with "Use" or "Always" and the one before it has no full stop. `offset` is where `text` starts. */
function freshLines(prose: Prose, offset: number, text: string): number[] {
  const { alternative, duty } = prose.lexicon.cues;
  const lineAt = (at: number) => prose.positionOf(offset + at).line;
  return [...text.matchAll(CAPITAL_AFTER_WORD)]
    .map(({ index }) => index + 2)
    .filter((at) => lineAt(at) > lineAt(at - 2))
    .filter((at) => [alternative, duty].some((cue) => cue.starts(text.slice(at, at + LONGEST_OPENING))));
}

export function clausesOf(prose: Prose, sentence: Range): Range[] {
  const { cues } = prose.lexicon;
  const text = withoutAsides(prose.slice(sentence));
  // In Chinese and Japanese, a comma ends a clause.
  const commas = WIDE.test(text) ? commasBetweenClauses(prose, text) : [];
  const marks = [...text.matchAll(CLAUSE_END), ...commas].map(({ index, 0: mark }) => ({
    start: index,
    end: index + mark.length,
  }));
  const gaps = [...marks, ...cues.boundary.all(text)].map(({ start, end }) => ({
    start: sentence.start + start,
    end: sentence.start + end,
  }));
  return between(prose, sentence, gaps);
}

/** Not the commas in a list of code spans, nor one inside a phrase such as "前，先询问". */
function commasBetweenClauses({ lexicon }: Prose, text: string): RegExpExecArray[] {
  const cues = [lexicon.cues.ask.find(text), lexicon.verbLast && lexicon.cues.prohibition.find(text)];
  const inCue = (index: number) => cues.some((cue) => cue && index >= cue.start && index < cue.end);
  const opensExamples = (index: number) => {
    const length = lexicon.particles.example.lengthAt(text, index + 1);
    return (
      length > 0 &&
      SPAN.test(
        text
          .slice(index + 1 + length)
          .trimStart()
          .charAt(0),
      )
    );
  };
  return [...text.matchAll(lexicon.verbLast ? /[,、]/g : /,/g)].filter(
    ({ index }) =>
      !inCue(index) &&
      (lexicon.verbLast || !opensExamples(index)) &&
      !/[\ue000-\uf8ff] ?[,、] ?[\ue000-\uf8ff]/.test(text.slice(Math.max(index - 2, 0), index + 3)),
  );
}

/** The parts of `range` that `gaps` leave, trimmed. */
export function between(prose: Prose, range: Range, gaps: readonly Range[]): Range[] {
  const parts: Range[] = [];
  let start = range.start;
  for (const gap of [...gaps.toSorted((a, b) => a.start - b.start), { start: range.end, end: range.end }]) {
    const text = prose.slice({ start, end: gap.start });
    const lead = text.length - text.trimStart().length;
    if (text.trim() !== '') parts.push({ start: start + lead, end: start + text.trimEnd().length });
    start = Math.max(start, gap.end);
  }
  return parts;
}
