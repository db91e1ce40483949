import type { Node } from 'mdast';

type Position = NonNullable<Node['position']>;

const BLANK = ' \t\n';

export interface Range {
  from: number;
  to: number;
}

/** A text with "\n" for its line ends, as the parser needs it, and the way back to places in the original. */
export class Source {
  readonly text: string;
  private readonly lineStarts: readonly number[];
  private readonly originalLineStarts: readonly number[];
  /** The line last asked about. The next question is nearly always close by. */
  private line = 0;

  constructor(original: string) {
    this.text = original.replace(/\r\n?/g, '\n');
    this.lineStarts = lineStartsOf(this.text);
    this.originalLineStarts = this.text.length === original.length ? this.lineStarts : lineStartsOf(original);
  }

  slice({ from, to }: Range): string {
    return this.text.slice(from, to);
  }

  /** Without the spaces and line ends around it. */
  trimmed({ from, to }: Range): Range {
    while (from < to && BLANK.includes(this.text.charAt(from))) from++;
    while (to > from && BLANK.includes(this.text.charAt(to - 1))) to--;
    return { from, to };
  }

  restOfLine(from: number): Range {
    const end = this.text.indexOf('\n', from);
    return { from, to: end < 0 ? this.text.length : end };
  }

  position({ from, to }: Range): Position {
    return { start: this.point(from), end: this.point(to) };
  }

  private point(at: number): Position['start'] {
    const { lineStarts } = this;
    while ((lineStarts[this.line] ?? 0) > at) this.line--;
    while ((lineStarts[this.line + 1] ?? Infinity) <= at) this.line++;
    const indent = at - (lineStarts[this.line] ?? 0);
    return {
      line: this.line + 1,
      column: indent + 1,
      offset: (this.originalLineStarts[this.line] ?? 0) + indent,
    };
  }
}

function lineStartsOf(text: string): number[] {
  const lineEnd = /\r\n?|\n/g;
  const starts = [0];
  while (lineEnd.test(text)) starts.push(lineEnd.lastIndex);
  return starts;
}
