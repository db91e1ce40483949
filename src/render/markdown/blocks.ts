// Markdown for GitHub, built as a syntax tree so that remark escapes what it holds.
import type { BlockContent, Heading, PhrasingContent, TableRow } from 'mdast';
import remarkGfm from 'remark-gfm';
import remarkStringify from 'remark-stringify';
import { unified } from 'unified';
import { plain } from '../plain.ts';
import { phrasing, type Inline, type UrlOf } from './inline.ts';

/** Lists are flattened and `false` is left out, so that a part can be written as `condition && block`. */
export type Blocks = BlockContent | false | readonly Blocks[];

/** For text that is posted as a comment, an issue or a job summary. */
export interface PostOptions {
  urlOf?: UrlOf;
  /** A hidden first line, by which the post is found again. */
  marker?: string;
  /** Entries are left out, from the end of each list, until the text fits. */
  fits?: (text: string) => boolean;
}

const MOST_ENTRIES = 1000;
const SHRINK_FACTOR = 0.7;

const writer = unified()
  .use(remarkStringify, { bullet: '-', emphasis: '_' })
  .use(remarkGfm, { tablePipeAlign: false })
  .freeze();

export function toMarkdown(blocks: Blocks): string {
  return writer.stringify({ type: 'root', children: flatten(blocks) });
}

/** Asks for ever shorter lists until the text fits, so that it is cut between entries and stays well formed. */
export function toPost(blocksWith: (mostEntries: number) => Blocks, { marker, fits }: PostOptions): string {
  for (let most = MOST_ENTRIES; ; most = Math.floor(most * SHRINK_FACTOR)) {
    const text = toMarkdown([marker !== undefined && hidden(marker), blocksWith(most)]);
    if (most === 0 || (fits?.(text) ?? true)) return text;
  }
}

export function heading(depth: Heading['depth'], ...content: Inline[]): BlockContent {
  return { type: 'heading', depth, children: phrasing(content) };
}

export function paragraph(...content: Inline[]): BlockContent {
  return { type: 'paragraph', children: phrasing(content) };
}

export function bullets(items: readonly Inline[]): Blocks {
  if (items.length === 0) return [];
  return {
    type: 'list',
    spread: false,
    children: items.map((item) => ({ type: 'listItem', spread: false, children: [paragraph(item)] })),
  };
}

export function table(header: readonly Inline[], rows: readonly (readonly Inline[])[]): BlockContent {
  return { type: 'table', children: [header, ...rows].map(tableRow) };
}

/** A section that stays folded until the reader opens it. */
export function folded(summary: string, blocks: Blocks): Blocks {
  const escaped = plain(summary).replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);
  return [
    { type: 'html', value: `<details><summary>${escaped}</summary>` },
    blocks,
    { type: 'html', value: '</details>' },
  ];
}

/** An HTML comment. `text` must be our own. */
export function hidden(text: string): BlockContent {
  return { type: 'html', value: `<!-- ${text} -->` };
}

function flatten(blocks: Blocks): BlockContent[] {
  if (blocks === false) return [];
  return 'type' in blocks ? [blocks] : blocks.flatMap(flatten);
}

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
