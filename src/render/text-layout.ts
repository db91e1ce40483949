import stringWidth from 'string-width';
import type { TextStyle } from './findings/text.ts';
import { wrap } from './findings/wrap.ts';
import { plain } from './plain.ts';

const MOST_COLUMNS = 110;

/** `text` made safe for a terminal, wrapped, and hanging from `label`. */
export function paragraph(label: string, text: string, { columns }: TextStyle): string {
  const lines = wrap(plain(text), columns ? Math.min(columns, MOST_COLUMNS) - label.length : undefined);
  return lines
    .map((line, index) => (index === 0 ? label : ' '.repeat(label.length)) + plain(line))
    .join('\n');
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
