import stringWidth from 'string-width';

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
