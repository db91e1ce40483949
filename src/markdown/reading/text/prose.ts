import type { Nodes, PhrasingContent, Text } from 'mdast';
import { stripVTControlCharacters } from 'node:util';
import { code } from '../../../model/prose.ts';
import { linesOf } from '../../../repo/text.ts';
import { inItsLanguage, type Lexicon } from '../../vocabulary/index.ts';

/** Each code span stands in the text as one private-use character, so no word inside it is read as prose. */
const FIRST_SPAN = 0xe000;
export const MAX_SPANS = 6000;
/** Anything longer is data, not a path or a command. */
export const LONGEST_NAME = 500;
export const SPAN = /[\ue000-\uf8ff]/;
const SPANS = new RegExp(SPAN, 'g');
export const WIDE = /[\u3000-\u30ff\u4e00-\u9fff\uff00-\uffef]/;
export const FULL_STOP = /[.。]$/;
/** All but the joiner inside an emoji. */
const INVISIBLE =
  /[\u00ad\u200b\u200c\u200e\u200f\u2060\ufeff]|\ufe0f|\u200d(?![\u2600-\u27bf\ud83c-\ud83e])/g;
const PLAIN: Record<string, string> = {
  '‘': "'",
  '’': "'",
  '“': '"',
  '”': '"',
  '【': '[',
  '】': ']',
  '–': '—',
  '\u2010': '-',
  '\u2011': '-',
};

const TYPOGRAPHIC = /[\uff01-\uff5e‘’“”【】–\u2010\u2011]/g;
const toAscii = (mark: string) => PLAIN[mark] ?? String.fromCharCode(mark.charCodeAt(0) - 0xfee0);
/** Anything but ASCII words with single spaces between them. */
const NEEDS_TIDYING = /[^ -~]| {2}/;

export interface Range {
  start: number;
  end: number;
}

export interface Position {
  line: number;
  column: number;
}

const ORIGIN: Position = { line: 1, column: 1 };

/** The inline content of a paragraph, heading or table row, on one line and without its markup. */
export class Prose {
  /** In the spelling of the vocabulary: ASCII punctuation and simplified characters. */
  readonly text: string;
  readonly lexicon: Lexicon;
  /** False for most text, which then holds neither a rule nor the name of a tier. */
  readonly hasHint: boolean;
  /** Where bold text ends, which often is where a label does. */
  readonly boldEnds: number[] = [];
  private written = '';
  private readonly spans: string[] = [];
  private readonly marks: (Position & { at: number })[] = [];

  /** Several nodes are the cells of a row, and are joined by a dash. */
  constructor(nodes: readonly (Nodes & { children: PhrasingContent[] })[]) {
    for (const node of nodes) {
      if (this.written !== '') this.written += ' — ';
      for (const child of node.children) this.append(child, node.position?.start.column ?? 1);
    }
    const { text, lexicon } = inItsLanguage(this.written.replace(TYPOGRAPHIC, toAscii));
    this.text = text;
    this.lexicon = lexicon;
    this.hasHint = lexicon.hints.occurIn(text);
  }

  get whole(): Range {
    return { start: 0, end: this.text.length };
  }

  mayHoldRule(range: Range): boolean {
    return this.hasHint && this.lexicon.hints.occurIn(this.slice(range));
  }

  slice({ start, end }: Range): string {
    return this.text.slice(start, end);
  }

  /** The content of the code span that `character` stands for, unless that is past one of the limits. */
  span(character: string): string | undefined {
    const content = this.contentOf(character);
    return content !== undefined && content.length <= LONGEST_NAME ? content : undefined;
  }

  /** A range as it was written, with its code spans. */
  quote({ start, end }: Range): string {
    const written = this.written.slice(start, end).trim();
    return written.replace(SPANS, (character) => code(this.contentOf(character) ?? '…'));
  }

  spansIn(range: Range): string[] {
    return (this.slice(range).match(SPANS) ?? []).flatMap((character) => this.span(character) ?? []);
  }

  positionOf(index: number): Position {
    let [low, high] = [0, this.marks.length - 1];
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if ((this.marks[middle]?.at ?? 0) <= index) low = middle;
      else high = middle - 1;
    }
    const { at, line, column } = this.marks[low] ?? { at: index, line: 1, column: 1 };
    return { line, column: column + index - at };
  }

  hasUnreadSpan(range: Range): boolean {
    return (this.slice(range).match(SPANS) ?? []).some((character) => this.span(character) === undefined);
  }

  private contentOf(character: string): string | undefined {
    const content = this.spans[character.charCodeAt(0) - FIRST_SPAN];
    return content && tidy(content).trim();
  }

  private append(node: PhrasingContent, margin: number): void {
    const { line, column } = node.position?.start ?? ORIGIN;
    if (node.type === 'text') this.appendLines(node, margin);
    else if (node.type === 'inlineCode') {
      this.marks.push({ at: this.written.length, line, column });
      this.written += String.fromCharCode(FIRST_SPAN + this.spans.length);
      if (this.spans.length < MAX_SPANS) this.spans.push(node.value);
    } else if (node.type === 'break' || (node.type === 'html' && /^<br/i.test(node.value)))
      this.written += ' ';
    // Struck-out text has been withdrawn.
    else if ('children' in node && node.type !== 'delete') {
      for (const child of node.children) this.append(child, margin);
      if (node.type === 'strong') this.boldEnds.push(this.written.length);
    }
  }

  private appendLines({ value, position }: Text, margin: number): void {
    const { start, end } = position ?? { start: ORIGIN, end: ORIGIN };
    if (!NEEDS_TIDYING.test(value)) {
      this.marks.push({ at: this.written.length, line: start.line, column: start.column });
      this.written += value;
      return;
    }
    let previous = '';
    for (const [index, line] of linesOf(value).entries()) {
      const text = tidy(line.replace(SPANS, ' '));
      const joinsWideText = WIDE.test(previous.slice(-1)) && WIDE.test(text.charAt(0));
      if (index > 0 && !joinsWideText) this.written += ' ';
      const column = index === 0 ? start.column : margin;
      this.marks.push({ at: this.written.length, line: Math.min(start.line + index, end.line), column });
      this.written += text;
      previous = text;
    }
  }
}

function tidy(text: string): string {
  return NEEDS_TIDYING.test(text)
    ? stripVTControlCharacters(text).replace(INVISIBLE, '').replace(/\s+/g, ' ').normalize()
    : text;
}
