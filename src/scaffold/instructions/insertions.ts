import { lineEndOf } from '../../repo/text.ts';

export interface Insertion {
  offset: number;
  text: string;
  /** A block gets a blank line on each side. */
  isBlock: boolean;
}

/** Uses the line ends of `text`. At one offset, inline text goes first and blocks keep their order. */
export function insertAll(text: string, insertions: readonly Insertion[]): string {
  const lineEnd = lineEndOf(text);
  const inOrder = insertions.toSorted((a, b) => a.offset - b.offset || Number(a.isBlock) - Number(b.isBlock));
  return inOrder.reduceRight((current, insertion) => {
    const { offset, text: added } = insertion.isBlock ? withBlankLines(current, insertion) : insertion;
    return current.slice(0, offset) + added.replace(/\r?\n/g, lineEnd) + current.slice(offset);
  }, text);
}

export function endOfLine(text: string, offset: number): number {
  return offset + (/^[^\r\n]*/.exec(text.slice(offset))?.[0].length ?? 0);
}

function withBlankLines(text: string, insertion: Insertion): Insertion {
  const upToHere = text.slice(0, insertion.offset);
  const lineStart = Math.max(upToHere.lastIndexOf('\n'), upToHere.lastIndexOf('\r')) + 1;
  const offset = upToHere.slice(lineStart).trim() === '' ? lineStart : insertion.offset;
  const [before, after] = [text.slice(0, offset), text.slice(offset)];
  const missing = (wanted: number, space: string) =>
    '\n'.repeat(Math.max(wanted - (space.match(/\r\n?|\n/g)?.length ?? 0), 0));
  const lead = missing(before.trim() === '' ? 0 : 2, before.slice(before.trimEnd().length));
  const tail = missing(after.trim() === '' ? 1 : 2, after.slice(0, after.length - after.trimStart().length));
  return { ...insertion, offset, text: lead + insertion.text + tail };
}
