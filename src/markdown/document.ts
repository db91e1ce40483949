import vm from 'node:vm';
import type { Root } from 'mdast';
import remarkFrontmatter from 'remark-frontmatter';
import remarkGfm from 'remark-gfm';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { formatNumber } from '../model/prose.ts';
import { decodeText, type Encoding } from '../repo/text.ts';

export const MAX_DOCUMENT_BYTES = 512 * 1024;
const PARSE_DEADLINE_MS = 10_000;

export interface Document {
  path: string;
  /** What the offsets of `tree` refer to. */
  text: string;
  encoding: Encoding;
  /** Empty when the file could not be parsed. */
  tree: Root;
  /** Why the file could not be parsed. */
  unreadable?: string;
}

const parser = unified().use(remarkParse).use(remarkFrontmatter).use(remarkGfm).freeze();

/** Never throws and never hangs: some small inputs take remark minutes or overflow its stack. */
export function parseDocument(path: string, content: Buffer | string): Document {
  const bytes = Buffer.from(content);
  const decoded = { path, ...decodeText(bytes) };
  const refuse = (unreadable: string): Document => ({
    ...decoded,
    tree: { type: 'root', children: [] },
    unreadable,
  });
  if (bytes.length > MAX_DOCUMENT_BYTES) {
    return refuse(`it is larger than ${formatNumber(MAX_DOCUMENT_BYTES)} bytes`);
  }
  try {
    const parse = () => parser.parse(decoded.text);
    return {
      ...decoded,
      tree: vm.runInNewContext('parse()', { parse }, { timeout: PARSE_DEADLINE_MS }) as Root,
    };
  } catch (error) {
    return refuse(error instanceof RangeError ? 'it is nested too deeply' : 'parsing it takes too long');
  }
}
