// Lines for a terminal or a log.
import type picocolors from 'picocolors';
import stringWidth from 'fast-string-width';
import { plain } from './plain.ts';

export interface TextStyle {
  colour: boolean;
  /** The terminal's width. Without one, a message stays on one line, for logs and grep. */
  columns?: number | undefined;
}

export type Colours = ReturnType<typeof picocolors.createColors>;

/** Longer lines are hard to read, however wide the terminal is. */
export const MOST_COLUMNS = 110;

/** A word, with any code spans in it, so that a path or command can be copied from one line. */
const WORD = /(?:`[^`]*`|\S)+/g;

/** Breaks `text` between words. Without a width, it stays whole. */
export function wrap(text: string, width: number | undefined): string[] {
  if (width === undefined) return [text];
  const lines: string[] = [];
  for (const word of text.match(WORD) ?? []) {
    const last = lines.at(-1);
    if (last === undefined || stringWidth(`${last} ${word}`) > width) lines.push(word);
    else lines[lines.length - 1] = `${last} ${word}`;
  }
  return lines;
}

/** `text` made safe for a terminal, wrapped, and hanging from `label`. */
export function hanging(label: string, text: string, { columns }: Pick<TextStyle, 'columns'>): string[] {
  const indent = stringWidth(label);
  const lines = wrap(plain(text), columns ? Math.min(columns, MOST_COLUMNS) - indent : undefined);
  // Wrapping can bring "::" to the start of a line.
  return lines.map((line, index) => (index === 0 ? label : ' '.repeat(indent)) + plain(line));
}

export function paragraph(label: string, text: string, style: Pick<TextStyle, 'columns'>): string {
  return hanging(label, text, style).join('\n');
}

/** Groups of lines with a blank line between them. An empty group is left out. */
export function spaced(groups: readonly (readonly string[])[]): string {
  return groups
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n');
}

/** One line for each row, with its cells in columns. */
export function aligned(rows: readonly (readonly string[])[]): string[] {
  const widths = rows.reduce<number[]>(
    (most, row) => row.map((cell, at) => Math.max(most[at] ?? 0, stringWidth(cell))),
    [],
  );
  const padded = (cell: string, at: number) => cell + ' '.repeat((widths[at] ?? 0) - stringWidth(cell));
  return rows.map((row) => row.map(padded).join('  ').trimEnd());
}
