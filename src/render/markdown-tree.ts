// Markdown for GitHub, built as a syntax tree. Whatever a string holds, it comes out as text:
// no mention, issue link, web link, HTML or workflow command.
import type { BlockContent, Heading, InlineCode, Link, PhrasingContent, Strong, TableRow } from 'mdast';
import remarkGfm from 'remark-gfm';
import remarkStringify from 'remark-stringify';
import { unified } from 'unified';
import { splitCodeSpans } from './code-spans.ts';
import { plain } from './plain.ts';

export type Block = BlockContent;

/** A string is prose whose code spans are kept. */
export type Inline = string | PhrasingContent | readonly Inline[];

/** Words that GitHub would turn into a mention, a link, an emoji or a formula. Only a code span stops that. */
const ACTIVE_WORD = /@[\w-]|#\d|GH-\d|:\/\/|www(?:\.|$)|:[\w+-]+:|\$/i;

const MOST_CHARACTERS = 800;
const MOST_ENTRIES = 1000;

const writer = unified()
  .use(remarkStringify, { bullet: '-', emphasis: '_' })
  .use(remarkGfm, { tablePipeAlign: false })
  .freeze();

export function toMarkdown(blocks: readonly Block[]): string {
  return writer.stringify({ type: 'root', children: [...blocks] });
}

/** Asks for ever shorter lists until the text fits, so that it is cut between entries and stays well formed. */
export function toFittingMarkdown(
  blocksWith: (mostEntries: number) => Block[],
  fits?: (text: string) => boolean,
): string {
  for (let most = MOST_ENTRIES; ; most = Math.floor(most * 0.7)) {
    const text = toMarkdown(blocksWith(most));
    if (most === 0 || (fits?.(text) ?? true)) return text;
  }
}

export function heading(depth: Heading['depth'], ...content: Inline[]): Block {
  return { type: 'heading', depth, children: phrasing(content) };
}

export function paragraph(...content: Inline[]): Block {
  return { type: 'paragraph', children: phrasing(content) };
}

export function bullets(items: readonly Inline[]): Block {
  return {
    type: 'list',
    spread: false,
    children: items.map((item) => ({ type: 'listItem', spread: false, children: [paragraph(item)] })),
  };
}

export function table(header: readonly Inline[], rows: readonly (readonly Inline[])[]): Block {
  return { type: 'table', children: [header, ...rows].map(tableRow) };
}

/** A section that stays folded until the reader opens it. */
export function folded(summary: string, blocks: readonly Block[]): Block[] {
  const escaped = plain(summary).replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);
  return [
    { type: 'html', value: `<details><summary>${escaped}</summary>` },
    ...blocks,
    { type: 'html', value: '</details>' },
  ];
}

/** An HTML comment, such as a marker. `text` must be our own. */
export function hidden(text: string): Block {
  return { type: 'html', value: `<!-- ${text} -->` };
}

export function inlineCode(text: string): InlineCode {
  return { type: 'inlineCode', value: plain(text) || ' ' };
}

export function strong(...content: Inline[]): Strong {
  return { type: 'strong', children: phrasing(content) };
}

/** `url` must be our own, with repository text percent-encoded. */
export function link(url: string, ...content: Inline[]): Link {
  return { type: 'link', url, children: phrasing(content) };
}

/** Keeps one huge rule or name from crowding everything else out of a body of limited size. */
export function clip(text: string): string {
  if (text.length <= MOST_CHARACTERS) return text;
  return `${Array.from(text.slice(0, MOST_CHARACTERS)).slice(0, -1).join('')}…`;
}

export const LINE_BREAK: PhrasingContent = { type: 'break' };

function tableRow(cells: readonly Inline[]): TableRow {
  return {
    type: 'tableRow',
    children: cells.map((cell) => ({ type: 'tableCell', children: phrasing(cell).map(forCell) })),
  };
}

function forCell(node: PhrasingContent): PhrasingContent {
  if (node.type === 'break') return { type: 'html', value: '<br>' };
  // A backslash would cancel the one that escapes the bar, and the cell would end inside the code span.
  if (node.type === 'inlineCode') return { ...node, value: node.value.replaceAll('\\|', '\\ |') };
  return 'children' in node ? { ...node, children: node.children.map(forCell) } : node;
}

function phrasing(content: Inline): PhrasingContent[] {
  const nodes: PhrasingContent[] = [];
  for (const node of flatten(content).flatMap(quoteActiveWords)) {
    const last = nodes.at(-1);
    // Two code spans that touch would be read as one longer fence.
    if (last?.type === 'inlineCode' && node.type === 'inlineCode') nodes.push({ type: 'text', value: ' ' });
    nodes.push(node);
  }
  return nodes;
}

/** Neighbouring texts are joined, since "@" may end one and a name begin the next. */
function flatten(content: Inline, nodes: PhrasingContent[] = []): PhrasingContent[] {
  if (typeof content === 'string') {
    for (const { text, isCode } of splitCodeSpans(content)) {
      const last = nodes.at(-1);
      if (isCode) nodes.push(inlineCode(text));
      else if (last?.type === 'text') last.value += text;
      else nodes.push({ type: 'text', value: text });
    }
  } else if ('type' in content) nodes.push({ ...content });
  else for (const part of content) flatten(part, nodes);
  return nodes;
}

function quoteActiveWords(node: PhrasingContent): PhrasingContent[] {
  if (node.type !== 'text') return [node];
  const nodes: PhrasingContent[] = [];
  // Punctuation that ends a sentence stays outside the code span.
  for (const word of plain(node.value).split(/([.,;，。；]?(?:\s+|$))/)) {
    const last = nodes.at(-1);
    if (ACTIVE_WORD.test(word)) nodes.push({ type: 'inlineCode', value: word });
    else if (last?.type === 'text') last.value += word;
    else if (word !== '') nodes.push({ type: 'text', value: word });
  }
  return nodes;
}
