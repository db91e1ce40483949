// People wrap instructions in tags such as <rules>. Markdown takes that for HTML, and an agent reads it all the same.
import type { Html, Nodes, RootContent } from 'mdast';
import { parseDocument } from '../../document.ts';

const TAG = String.raw`<\/?[a-z][\w:-]{0,60}(?: [^<>\n]{0,200})?>`;
const TAGS_AT_LINE_ENDS = new RegExp(`(?<=^[ \\t]{0,20})(?:${TAG}){1,9}|(?:${TAG}){1,9}$`, 'gim');
const TAG_BEFORE_LIST = /^[ \t]*<([a-z][\w-]{0,60})>(?=\n[ \t]*(?:[-*+]|\d+\.) )/gim;
/** What stands in these is shown, hidden or laid out, and not said. */
const HOLDS_NO_RULES =
  /<(!|\/?(?:pre|code|script|style|textarea|svg|table|details|summary|del|s)\b|[\w-]{0,60}(?:example|sample|template|output|prompt|bad|good))/i;

/** The Markdown between the tags, on its own lines. A tag above a list leads into it, as "forbidden:" would. */
export function blocksInTags({ value, position }: Html): RootContent[] {
  if (!position || HOLDS_NO_RULES.test(value)) return [];
  const text = value
    .replace(TAG_BEFORE_LIST, (_, name: string) => `${name.replace(/[_-]/g, ' ')}:`)
    .replace(TAGS_AT_LINE_ENDS, '')
    .replace(/^[ \t]{4,}(?![-*+] |\d+\. |[ \t])/gm, '');
  if (text.trim() === '') return [];
  const blocks = parseDocument('', text).tree.children.filter(({ type }) => type !== 'html');
  return blocks.map((block) => movedDown(block, position.start.line - 1));
}

function movedDown<Node extends Nodes>(node: Node, lines: number): Node {
  const { start, end } = node.position ?? {};
  return {
    ...node,
    position: start &&
      end && { start: { ...start, line: start.line + lines }, end: { ...end, line: end.line + lines } },
    ...('children' in node && { children: node.children.map((child) => movedDown(child, lines)) }),
  };
}
