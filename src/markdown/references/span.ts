import type { Nodes } from 'mdast';

/** Offsets into a document's text. */
export interface Span {
  start: number;
  end: number;
}

export interface Position {
  line: number;
  column: number;
}

export function spanOf({ position }: Nodes): Span {
  return { start: position?.start.offset ?? 0, end: position?.end.offset ?? 0 };
}

/** How many of `spans`, which are in order, end at or before `offset`. */
export function countEndedBy(spans: readonly Span[], offset: number): number {
  let [low, high] = [0, spans.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((spans[middle]?.end ?? 0) <= offset) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Gives the 1-based line and column of any number of offsets after one pass over `text`. */
export function positionFinder(text: string): (offset: number) => Position {
  const breaks = [...text.matchAll(/\r\n?|\n/g)].map(({ 0: found, index }) => ({
    start: index,
    end: index + found.length,
  }));
  return (offset) => {
    const count = countEndedBy(breaks, offset);
    return { line: count + 1, column: offset - (breaks[count - 1]?.end ?? 0) + 1 };
  };
}
