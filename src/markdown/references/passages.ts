import type { Code, Definition, Heading, Html, Nodes, Paragraph, TableRow } from 'mdast';
import type { Document } from '../document.ts';
import { spanOf, type Span } from './span.ts';

/** A block that a reader takes in at once, with what introduces it. */
export interface Passage extends Span {
  node: Paragraph | Heading | TableRow | Code | Html | Definition;
  /** Nearest first: the sentence before a list or fence, the enclosing items, a table's header, the headings. */
  leads: readonly Passage[];
  codeSpans: readonly Span[];
}

/** The passages of a document, in order. */
export function passagesOf({ tree }: Document): Passage[] {
  const passages: Passage[] = [];
  const add = (node: Passage['node'], leads: readonly Passage[]) => {
    const passage = { node, leads, ...spanOf(node), codeSpans: codeSpansIn(node) };
    passages.push(passage);
    return passage;
  };

  const readBlocks = (blocks: readonly Nodes[], outer: readonly Passage[]) => {
    let leads = outer;
    let introduction: Passage | undefined;
    for (const block of blocks) {
      const introduced = introduction ? [introduction, ...leads] : leads;
      introduction = undefined;
      switch (block.type) {
        case 'heading': {
          const above = leads.filter(({ node }) => node.type !== 'heading' || node.depth < block.depth);
          leads = [add(block, above), ...above];
          break;
        }
        case 'paragraph':
          introduction = add(block, leads);
          break;
        case 'table': {
          const [header, ...rows] = block.children;
          const rowLeads = header ? [add(header, introduced), ...introduced] : introduced;
          for (const row of rows) add(row, rowLeads);
          break;
        }
        case 'code':
        case 'html':
        case 'definition':
          add(block, introduced);
          break;
        default:
          if ('children' in block) readBlocks(block.children, introduced);
      }
    }
  };
  readBlocks(tree.children, []);
  return passages;
}

function codeSpansIn(node: Nodes): Span[] {
  if (node.type === 'inlineCode') return [spanOf(node)];
  return 'children' in node ? node.children.flatMap(codeSpansIn) : [];
}

export interface Line {
  text: string;
  start: number;
}

/** The lines of a code block, without the indentation or quote marks of what it stands in. */
export function linesOf(block: Code, source: string): Line[] {
  const { start, end } = spanOf(block);
  const own = source.slice(start, end);
  let at = /^\s*(```|~~~).*/.exec(own)?.[0].length ?? 0;
  return block.value.split(/\r\n?|\n/).flatMap((line) => {
    const text = line.trim();
    const index = own.indexOf(text, at);
    if (text === '' || index < 0) return [];
    at = index + text.length;
    return { text: line.trimEnd(), start: start + index - (line.length - line.trimStart().length) };
  });
}

/** The text of a code span, with its place. */
export function contentOf({ start, end }: Span, source: string): Line {
  const [, opening = '', ticks = ''] = /^((`+)\s*)/.exec(source.slice(start, end)) ?? [];
  return {
    text: source.slice(start + opening.length, end - ticks.length).trimEnd(),
    start: start + opening.length,
  };
}

const SHELL_LANGUAGE =
  /^(sh|bash|zsh|fish|shell|shell-?session|console|terminal|powershell|pwsh|ps1|cmd|bat)$/i;

export function isShell({ lang }: Code): boolean {
  return SHELL_LANGUAGE.test(lang ?? '');
}

export function isPlainText({ lang }: Code): boolean {
  return /^(|te?xt|plain(text)?|tree|ascii|none)$/i.test(lang ?? '');
}

/** A block in a programming language, where most names are made up. */
export function isSampleCode({ node }: Passage): boolean {
  return node.type === 'code' && !isShell(node) && !isPlainText(node) && node.lang !== 'mermaid';
}
