import type { PhrasingContent } from 'mdast';
import { toString } from 'mdast-util-to-string';
import { decodeString } from 'micromark-util-decode-string';
import { identifierOf, resourceOf } from './links.ts';
import type { Range, Source } from './source.ts';
import type { Syntax } from './syntax.ts';

export interface Context {
  source: Source;
  /** The identifiers of the document's link definitions. */
  defined: ReadonlySet<string>;
}

const WRAPPERS = { Emphasis: 'emphasis', StrongEmphasis: 'strong', Strikethrough: 'delete' } as const;

/** These stay in the text around them. */
const PART_OF_TEXT = new Set(['Escape', 'Entity', 'QuoteMark']);

/** A line end with the spaces and quote marks around it, which belong to the blocks. */
const LINE_BREAK = /(?<![ \t])[ \t]*\n[ \t>]*/g;
const MARGIN = /[ \t>]*/y;

/** The content of `range`, given the nodes that Lezer found in it. */
export function inlinesOf(nodes: readonly Syntax[], range: Range, context: Context): PhrasingContent[] {
  const { source } = context;
  const inlines: PhrasingContent[] = [];
  let from = range.from;
  for (const node of markupAmong(nodes, context)) {
    if (node.from < from || node.to > range.to) continue;
    if (node.from > from) inlines.push(textOf({ from, to: node.from }, source));
    const position = source.position(node);
    inlines.push(Object.assign(inlineOf(node, context), { position }));
    from = node.name === 'HardBreak' ? afterMargin(source, node.to) : node.to;
  }
  if (range.to > from) inlines.push(textOf({ from, to: range.to }, source));
  return inlines;
}

function inlineOf(node: Syntax, context: Context): PhrasingContent {
  const { name, children } = node;
  const { source } = context;
  switch (name) {
    case 'InlineCode':
      return { type: 'inlineCode', value: codeOf(node, source) };
    case 'Emphasis':
    case 'StrongEmphasis':
    case 'Strikethrough':
      return { type: WRAPPERS[name], children: inlinesOf(children, insideMarks(children), context) };
    case 'HardBreak':
      return { type: 'break' };
    case 'Autolink':
      return autolinkOf(node, source);
    case 'Link':
    case 'Image':
      return linkOf(node, context);
    case 'Reference':
      return referenceOf(node, context);
    default:
      return { type: 'html', value: source.slice(node).replace(LINE_BREAK, '\n') };
  }
}

/** Leaves out what is text after all, and joins `[text][label]` into one `Reference` with those two children. */
function markupAmong(nodes: readonly Syntax[], context: Context): Syntax[] {
  const markup: Syntax[] = [];
  let takenUpTo = 0;
  for (const [index, node] of nodes.entries()) {
    if (PART_OF_TEXT.has(node.name) || node.from < takenUpTo) continue;
    if (!isInBrackets(node)) markup.push(node);
    else {
      const reference = asReference(node, nodes[index + 1], context);
      const inside = node.children.filter(({ name }) => name !== 'LinkMark');
      markup.push(...(reference ? [reference] : markupAmong(inside, context)));
      takenUpTo = reference?.to ?? takenUpTo;
    }
  }
  return markup;
}

/** A link whose `(…)` is missing or broken has only the marks of its text. */
function isInBrackets({ name, children }: Syntax): boolean {
  if (name === 'Brackets') return true;
  return (name === 'Link' || name === 'Image') && linkMarks(children).length <= 2;
}

function asReference(node: Syntax, next: Syntax | undefined, context: Context): Syntax | undefined {
  if (context.defined.size === 0) return undefined;
  const parts = next?.name === 'Brackets' && next.from === node.to ? [node, next] : [node];
  const reference = { name: 'Reference', from: node.from, to: parts.at(-1)?.to ?? 0, children: parts };
  return context.defined.has(identifierIn(reference, context.source)) ? reference : undefined;
}

function identifierIn({ children }: Syntax, source: Source): string {
  return children.map((part) => identifierOf(source.slice(part))).findLast(Boolean) ?? '';
}

function referenceOf(node: Syntax, context: Context): PhrasingContent {
  const { source } = context;
  const [text = node, label] = node.children;
  const isImage = source.text[node.from] === '!';
  const inside = text.children.filter(({ name }) => name !== 'LinkMark');
  const children = inlinesOf(inside, { from: text.from + (isImage ? 2 : 1), to: text.to - 1 }, context);
  const identifier = identifierIn(node, source);
  const referenceType = !label ? 'shortcut' : source.slice(label) === '[]' ? 'collapsed' : 'full';
  return isImage
    ? { type: 'imageReference', identifier, referenceType, alt: toString(children) }
    : { type: 'linkReference', identifier, referenceType, children };
}

function linkOf(node: Syntax, context: Context): PhrasingContent {
  const text = insideMarks(linkMarks(node.children).slice(0, 2));
  const children = inlinesOf(node.children, text, context);
  const resource = resourceOf(node, context.source);
  return node.name === 'Image'
    ? { type: 'image', ...resource, alt: toString(children) }
    : { type: 'link', ...resource, children };
}

function autolinkOf({ children }: Syntax, source: Source): PhrasingContent {
  const address = insideMarks(children);
  const value = source.slice(address);
  const url = /^[\w+.-]+:/.test(value) ? value : `mailto:${value}`;
  return {
    type: 'link',
    url,
    title: null,
    children: [{ type: 'text', value, position: source.position(address) }],
  };
}

function textOf(range: Range, source: Source): PhrasingContent {
  const written = source.slice(range);
  const joined = written.includes('\n') ? written.replace(LINE_BREAK, '\n') : written;
  const value = /[\\&]/.test(joined) ? decodeString(joined) : joined;
  const to =
    written.includes('\n') && joined.endsWith('\n') ? range.from + written.lastIndexOf('\n') + 1 : range.to;
  return { type: 'text', value, position: source.position({ from: range.from, to }) };
}

/** One space on both sides is padding, which lets code start with a backtick. */
function codeOf({ children }: Syntax, source: Source): string {
  const written = source.slice(insideMarks(children));
  const code = written.includes('\n') ? written.replace(/\n[ \t>]*/g, '\n') : written;
  const isPadded = /^[ \n]/.test(code) && /[ \n]$/.test(code) && /[^ \n]/.test(code);
  return isPadded ? code.slice(1, -1) : code;
}

function linkMarks(nodes: readonly Syntax[]): Syntax[] {
  return nodes.filter(({ name }) => name === 'LinkMark');
}

function insideMarks(marks: readonly Syntax[]): Range {
  return { from: marks[0]?.to ?? 0, to: marks.at(-1)?.from ?? 0 };
}

function afterMargin({ text }: Source, lineStart: number): number {
  MARGIN.lastIndex = lineStart;
  MARGIN.test(text);
  return MARGIN.lastIndex;
}
