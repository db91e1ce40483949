import type { Nodes, Root } from 'mdast';
import { formatNumber } from '../model/prose.ts';
import { decodeText, linesOf, type Encoding } from '../repo/text.ts';
import { inTime } from './deadline.ts';
import { parseMarkdown } from './parsing/index.ts';

export const MAX_DOCUMENT_BYTES = 512 * 1024;
const MAX_LINES = 30_000;

/** Whatever walks a tree recurses once for each level. */
const MAX_DEPTH = 200;
const TOO_DEEP = 'it is nested too deeply';
/** A line that opens a thousand quotes or lists. */
const PILE_OF_MARKERS = /^(?: {0,4}(?:>|[-*+][ \t]|\d{1,9}[.)][ \t])){1000}/m;

/** Markdown sees no heading or list item there, but people and models do. The repair keeps every offset. */
const WIDE_SPACE_AFTER_MARKER = /^([ \t]*(?:#{1,6}|[-*+>]|\d{1,3}[.)]))[\u00a0\u202f\u3000]/gm;

export interface Document {
  path: string;
  /** What the offsets of `tree` refer to. */
  text: string;
  encoding: Encoding;
  /** Empty when the file could not be parsed. Documents with the same text share it, so it must not be changed. */
  tree: Root;
  /** Why the file could not be parsed. */
  unreadable?: string;
}

type Parsed = Pick<Document, 'tree' | 'unreadable'>;

/** One run meets the same text again and again: in a copy for another agent, on the base branch, after a plan. */
const parsedTexts = new Map<string, Parsed>();

/** Never throws and never hangs: some small inputs take the parser minutes or overflow the stack. */
export function parseDocument(path: string, content: Buffer | string): Document {
  const bytes = typeof content === 'string' ? Buffer.from(content) : content;
  const { text, encoding } = decodeText(bytes);
  if (bytes.length > MAX_DOCUMENT_BYTES) {
    return { path, text, encoding, ...refuse(`it is larger than ${formatNumber(MAX_DOCUMENT_BYTES)} bytes`) };
  }
  const parsed = parsedTexts.get(text) ?? refuseAtSight(text) ?? parseInTime(text);
  parsedTexts.set(text, parsed);
  return { path, text, encoding, ...parsed };
}

/** The time limit alone would let the parser take most of a gigabyte for these. */
function refuseAtSight(text: string): Parsed | undefined {
  if (text.length > MAX_LINES && linesOf(text).length > MAX_LINES) {
    return refuse(`it has more than ${formatNumber(MAX_LINES)} lines`);
  }
  return PILE_OF_MARKERS.test(text) ? refuse(TOO_DEEP) : undefined;
}

function parseInTime(text: string): Parsed {
  try {
    const tree = inTime(text, () => parseMarkdown(text.replace(WIDE_SPACE_AFTER_MARKER, '$1 ')));
    if (!tree) return refuse('parsing it takes too long');
    return isDeeperThan(MAX_DEPTH, tree) ? refuse(TOO_DEEP) : { tree };
  } catch (error) {
    return refuse(error instanceof RangeError ? TOO_DEEP : 'it cannot be parsed');
  }
}

function isDeeperThan(levels: number, node: Nodes): boolean {
  return (
    'children' in node && (levels === 0 || node.children.some((child) => isDeeperThan(levels - 1, child)))
  );
}

function refuse(unreadable: string): Parsed {
  return { tree: { type: 'root', children: [] }, unreadable };
}
