import type { BlockContent, Code, DefinitionContent, Heading, List, ListItem, Paragraph } from 'mdast';
import { decodeString } from 'micromark-util-decode-string';
import { inlinesOf, type Context } from './inlines.ts';
import { definitionOf } from './links.ts';
import type { Source } from './source.ts';
import { childNamed, type Syntax } from './syntax.ts';
import { tableOf } from './tables.ts';

type Block = BlockContent | DefinitionContent;

const CODE_INDENT = 4;

/** The blocks directly inside `parent`. */
export function blocksOf(parent: Syntax, context: Context): Block[] {
  return parent.children
    .filter(({ name }) => name !== 'QuoteMark' && name !== 'ListMark')
    .map((node) => {
      const block = blockOf(node, context);
      block.position ??= context.source.position(node);
      return block;
    });
}

function blockOf(node: Syntax, context: Context): Block {
  const { source } = context;
  if (node.name.includes('Heading')) return headingOf(node, context);
  switch (node.name) {
    case 'Paragraph':
    case 'Task':
      return paragraphOf(node, context);
    case 'BulletList':
    case 'OrderedList':
      return listOf(node, context);
    case 'FencedCode':
      return fencedCodeOf(node, source);
    case 'CodeBlock':
      return indentedCodeOf(node, source);
    case 'Blockquote':
      return { type: 'blockquote', children: blocksOf(node, context) };
    case 'Table':
      return tableOf(node, context);
    case 'HorizontalRule':
      return { type: 'thematicBreak', position: source.position(source.restOfLine(node.from)) };
    case 'LinkReference':
      return definitionOf(node, source);
    default:
      return { type: 'html', value: source.slice(node) };
  }
}

function headingOf({ name, from, to, children }: Syntax, context: Context): Heading {
  const marks = children.filter((child) => child.name === 'HeaderMark');
  const [opening, closing] = name.startsWith('ATX') ? marks : [undefined, ...marks];
  const content = context.source.trimmed({ from: opening?.to ?? from, to: closing?.from ?? to });
  const depth = Number(name.at(-1)) as Heading['depth'];
  return { type: 'heading', depth, children: inlinesOf(children, content, context) };
}

function paragraphOf(node: Syntax, context: Context): Paragraph {
  const { source } = context;
  const checkbox = childNamed(node, 'TaskMarker');
  const content = source.trimmed({ from: checkbox?.to ?? node.from, to: node.to });
  const children = inlinesOf(node.children, content, context);
  return { type: 'paragraph', children, position: source.position({ from: content.from, to: node.to }) };
}

function listOf(node: Syntax, context: Context): List {
  const children = node.children
    .filter(({ name }) => name === 'ListItem')
    .map((item) => itemOf(item, context));
  const places = children.flatMap(({ position }) => position ?? []);
  const [first, last] = [places[0], places.at(-1)];
  return {
    type: 'list',
    ordered: node.name === 'OrderedList',
    spread: places.some(({ start }, index) => start.line > (places[index - 1]?.end.line ?? Infinity) + 1),
    children,
    position: first && last && { start: first.start, end: last.end },
  };
}

/** From its marker to the end of its content. Lezer counts the space around those in. */
function itemOf(node: Syntax, context: Context): ListItem {
  const { source } = context;
  const { start, end } = source.position(source.restOfLine((childNamed(node, 'ListMark') ?? node).from));
  const children = blocksOf(node, context);
  return { type: 'listItem', children, position: { start, end: children.at(-1)?.position?.end ?? end } };
}

function fencedCodeOf(node: Syntax, source: Source): Code {
  const info = childNamed(node, 'CodeInfo');
  const lang = info ? decodeString(source.slice(info).split(/[ \t]/, 1).join('')) : null;
  // Lezer leaves the fence's own indentation in each line.
  const firstLine = node.children.find(({ name, from }) => name === 'CodeText' && source.text[from] !== '\n');
  const indent = source.position(node).start.column - source.position(firstLine ?? node).start.column;
  const code = codeIn(node, source);
  return {
    type: 'code',
    lang,
    value: indent > 0 ? code.replace(new RegExp(`^ {1,${indent}}`, 'gm'), '') : code,
  };
}

/** It starts with its indentation, by which it is told from a fence. */
function indentedCodeOf(node: Syntax, source: Source): Code {
  const before = source.slice({ from: Math.max(node.from - CODE_INDENT, 0), to: node.from });
  const from = node.from - (/ {0,3}\t$| *$/.exec(before)?.[0].length ?? 0);
  return {
    type: 'code',
    lang: null,
    value: codeIn(node, source),
    position: source.position({ from, to: node.to }),
  };
}

function codeIn({ children }: Syntax, source: Source): string {
  return children.map((child) => (child.name === 'CodeText' ? source.slice(child) : '')).join('');
}
