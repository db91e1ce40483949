// Running text for GitHub. Whatever a string holds, it comes out as text: no mention, link, HTML or workflow command.
import type { InlineCode, Link, PhrasingContent, Strong } from 'mdast';
import { splitCodeSpans } from '../code-spans.ts';
import { plain } from '../plain.ts';

/** A string is prose whose code spans are kept. */
export type Inline = string | PhrasingContent | readonly Inline[];

/** The address of a line, if it has one. It must be our own, with repository text percent-encoded. */
export type UrlOf = (file: string, line: number) => string | undefined;

/** Words that GitHub would turn into a mention, a link, an emoji or a formula. Only a code span stops that. */
const ACTIVE_WORD = /@[\w-]|#\d|GH-\d|:\/\/|www(?:\.|$)|:[\w+-]+:|\$/i;
/** With the punctuation that ends a sentence, which stays outside such a code span. */
const WORD_GAP = /([.,;，。；]?(?:\s+|$))/;

const MOST_CHARACTERS = 800;
const LINE_BREAK: PhrasingContent = { type: 'break' };

export function strong(...content: Inline[]): Strong {
  return { type: 'strong', children: phrasing(content) };
}

export function lines(...content: Inline[]): Inline {
  return joined(content, LINE_BREAK);
}

/** `a.md:3`, `b.md`: each a link where it has an address. */
export function places(all: readonly { file: string; line: number }[], urlOf: UrlOf | undefined): Inline {
  const links = all.map(({ file, line }): InlineCode | Link => {
    const place = inlineCode(clip(line > 1 ? `${file}:${line}` : file));
    const url = urlOf?.(file, line);
    return url ? { type: 'link', url, children: [place] } : place;
  });
  return joined(links, ', ');
}

/** Keeps one huge rule or name from crowding everything else out of a body of limited size. */
export function clip(text: string): string {
  if (text.length <= MOST_CHARACTERS) return text;
  return `${Array.from(text.slice(0, MOST_CHARACTERS)).slice(0, -1).join('')}…`;
}

export function phrasing(content: Inline): PhrasingContent[] {
  const nodes: PhrasingContent[] = [];
  for (const node of flatten(content).flatMap(quoteActiveWords)) {
    const last = nodes.at(-1);
    // Two code spans that touch would be read as one longer fence.
    if (last?.type === 'inlineCode' && node.type === 'inlineCode') nodes.push({ type: 'text', value: ' ' });
    nodes.push(node);
  }
  return nodes;
}

function joined(parts: readonly Inline[], separator: Inline): Inline {
  return parts.map((part, index) => (index === 0 ? part : [separator, part]));
}

function inlineCode(text: string): InlineCode {
  return { type: 'inlineCode', value: plain(text) || ' ' };
}

function flatten(content: Inline, nodes: PhrasingContent[] = []): PhrasingContent[] {
  if (typeof content === 'string') {
    for (const { text, isCode } of splitCodeSpans(content)) {
      if (isCode) nodes.push(inlineCode(text));
      else appendText(nodes, text);
    }
  } else if ('type' in content) nodes.push({ ...content });
  else for (const part of content) flatten(part, nodes);
  return nodes;
}

function quoteActiveWords(node: PhrasingContent): PhrasingContent[] {
  if (node.type !== 'text') return [node];
  const nodes: PhrasingContent[] = [];
  for (const word of plain(node.value).split(WORD_GAP)) {
    if (ACTIVE_WORD.test(word)) nodes.push({ type: 'inlineCode', value: word });
    else appendText(nodes, word);
  }
  return nodes;
}

/** Neighbouring texts are joined, since "@" may end one and a name begin the next. */
function appendText(nodes: PhrasingContent[], text: string): void {
  const last = nodes.at(-1);
  if (last?.type === 'text') last.value += text;
  else if (text !== '') nodes.push({ type: 'text', value: text });
}
