import type { Paragraph, PhrasingContent, Text } from 'mdast';
import { toString } from 'mdast-util-to-string';
import { linesOf } from '../../../repo/text.ts';
import { inlineLabel } from '../statements/tier-names.ts';
import { readNotes } from './notes.ts';
import { Prose } from './prose.ts';

export const TYPED_BULLET = /^[•・●▪◦]/;
const MAY_BE_LABEL = /^[^:：]{1,24}[:：]/;
/** Every typed bullet and emoji is outside ASCII, and every label or note has a colon or parentheses. */
const MAY_SPLIT = /[:)\x80-\uffff]/;

/**
 * Markdown joins lines into one paragraph even when each starts with "•", an emoji or a label such as "Never:",
 * or follows the notes of another rule. This takes them apart again.
 */
export function typedItemsOf(paragraph: Paragraph): Paragraph[] {
  if (paragraph.position?.start.line === paragraph.position?.end.line) return [paragraph];
  if (!MAY_SPLIT.test(toString(paragraph))) return [paragraph];
  const items: PhrasingContent[][][] = [];
  let previous: PhrasingContent[] | undefined;
  for (const line of inlineLinesOf(paragraph)) {
    if (!previous || opensItem(line) || closesItem(previous, line)) items.push([]);
    items.at(-1)?.push(line);
    previous = line;
  }
  return items.length === 1 ? [paragraph] : items.map((lines) => joinLines(lines, paragraph));
}

function opensItem(line: PhrasingContent[]): boolean {
  const text = toString(line);
  if (TYPED_BULLET.test(text) || startsWithEmoji(text)) return true;
  const prose = MAY_BE_LABEL.test(text) ? proseOf(line) : undefined;
  return prose !== undefined && inlineLabel(prose, prose.whole) !== undefined;
}

function startsWithEmoji(text: string): boolean {
  return text.charCodeAt(0) > 0x7f && /^\p{Extended_Pictographic}/u.test(text);
}

/** An indented line goes on with its list item's note, however the item is wrapped. */
function closesItem(line: PhrasingContent[], next: PhrasingContent[]): boolean {
  if (!/[:：].*[.。]$|[)）]$/.test(toString(line).slice(-300))) return false;
  const { notes, markedGuidance } = readNotes(proseOf(line));
  if (!markedGuidance && Object.keys(notes).length === 0) return false;
  const following = proseOf(next);
  if (readNotes(following).end === 0) return false;
  const isUnindented = next[0]?.position?.start.column === 1;
  return markedGuidance || (isUnindented && following.hasHint);
}

function proseOf(children: PhrasingContent[]): Prose {
  return new Prose([{ type: 'paragraph', children }]);
}

function inlineLinesOf({ children, position }: Paragraph): PhrasingContent[][] {
  const lines: PhrasingContent[][] = [[]];
  for (const child of children) {
    const pieces = child.type === 'text' ? splitText(child, position?.start.column ?? 1) : [child];
    for (const [index, piece] of pieces.entries()) {
      if (index > 0 || piece.type === 'break') lines.push([]);
      if (piece.type !== 'break') lines.at(-1)?.push(piece);
    }
  }
  return lines;
}

function splitText({ value, position }: Text, margin: number): Text[] {
  const { line, column } = position?.start ?? { line: 1, column: 1 };
  return linesOf(value).map((piece, index) => {
    const start = {
      line: Math.min(line + index, position?.end.line ?? 1),
      column: index === 0 ? column : margin,
    };
    return {
      type: 'text',
      value: piece,
      position: { start, end: { ...start, column: start.column + piece.length } },
    };
  });
}

function joinLines(lines: readonly PhrasingContent[][], whole: Paragraph): Paragraph {
  const children = lines.flatMap((line, index): PhrasingContent[] =>
    index === 0 ? line : [{ type: 'break' }, ...line],
  );
  const [start, end] = [children[0]?.position?.start, children.at(-1)?.position?.end];
  return { type: 'paragraph', children, position: start && end ? { start, end } : whole.position };
}
