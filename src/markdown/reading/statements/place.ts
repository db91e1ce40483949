import type { Passage } from '../text/passages.ts';
import type { Prose, Range } from '../text/prose.ts';
import type { Frame } from './frame.ts';

/** A passage, and what the text around it says about it. */
export interface Setting {
  passage: Passage;
  prose: Prose;
  frame: Frame;
  /** The frame comes from a label on the same line, and holds for the whole of the first sentence. */
  labelled: boolean;
  /** The text of its `Instead:` note. */
  advice: Range | undefined;
  /** The names that open the items of the list below. */
  listed: () => string[];
}

/** A clause among its neighbours. */
export interface Place extends Setting {
  /** The two sentences on either side, nearest first. */
  before: Range[];
  after: Range[];
  sentence: Range;
  clauses: Range[];
  clause: Range;
}

/** "Reviewers: …" may hold for some readers only. */
export function followsLabel({ prose, sentence, clause }: Place): boolean {
  return prose.slice({ start: sentence.start, end: clause.start }).trimEnd().endsWith(':');
}

export function nextClause({ clauses, clause }: Place): Range | undefined {
  return clauses.find(({ start }) => start >= clause.end);
}

/** From the start of the sentence before, or else of its own, to `end`. */
export function lookingBack({ before, sentence }: Place, end: number): Range {
  return { start: (before[0] ?? sentence).start, end };
}
