// Lezer's Markdown, mended where it strays from GitHub's in ways that instruction files run into.
import type { Tree } from '@lezer/common';
import {
  InlineContext,
  parser,
  Strikethrough,
  Table,
  TaskList,
  type BlockParser,
  type InlineParser,
  type Line,
} from '@lezer/markdown';

const NO_MATCH = -1;

/** Up to the next character that may be markup. Spaces at the end of a line may be a line break. */
const PLAIN_RUN = /(?:[^\\&`<*_~![\] ]| +(?![ \n]))+/y;

/** Lezer sees no table when a space follows the last pipe of `|---|`, so it is shown the two swapped. */
const SPACE_AFTER_TABLE_RULE = /^([-:|> \t]+)\|([ \t]+)$/gm;

/** Saves asking every other parser about every character. */
const plainText: InlineParser = {
  name: 'PlainText',
  before: 'Escape',
  parse({ text, offset }, _next, at) {
    PLAIN_RUN.lastIndex = at - offset;
    return PLAIN_RUN.test(text) ? PLAIN_RUN.lastIndex + offset : NO_MATCH;
  },
};

/** Lezer takes any `[word]` for a link, which would undo the real one in `[app/[id]/page.tsx](…)`. */
const brackets: InlineParser = {
  name: 'Brackets',
  before: 'LinkEnd',
  parse(context, _next, at) {
    if (!/^\](?!\()/.test(context.slice(at, at + 2))) return NO_MATCH;
    const opening = Math.max(
      context.findOpeningDelimiter(InlineContext.linkStart) ?? NO_MATCH,
      context.findOpeningDelimiter(InlineContext.imageStart) ?? NO_MATCH,
    );
    const from = context.getDelimiterAt(opening)?.from;
    if (from === undefined) return NO_MATCH;
    return context.addElement(context.elt('Brackets', from, at + 1, context.takeContent(opening)));
  },
};

const LIST_MARKER = /^(?:\d{1,9}[.)]|[-+*])(?:[ \t]|$)/;

/** Lezer reads "2. Next", straight after a bullet's text, as more of that text. */
const outdentedItem: BlockParser = {
  name: 'OutdentedItem',
  endLeaf(context, line) {
    // How many of the open blocks the line stays in. Lezer's types leave it out.
    const { depth } = line as Line & { depth: number };
    return depth < context.depth && LIST_MARKER.test(line.text.slice(line.pos));
  },
};

const TABLE_START = /^.*\|.*\n(?=.*\|)(?=.*-)[-:| \t]+(?:\n|$)/;

/** Lezer takes a `---` straight after a table for an underline, and the table for a heading. */
const ruleAfterTable: BlockParser = {
  name: 'RuleAfterTable',
  endLeaf: (_context, line, leaf) =>
    /^(?:-+|=+)[ \t]*$/.test(line.text.slice(line.pos)) && TABLE_START.test(leaf.content),
};

// GFM without its bare links and footnotes, which hold no rules.
const markdown = parser.configure([
  Table,
  TaskList,
  Strikethrough,
  {
    defineNodes: ['Brackets'],
    parseInline: [plainText, brackets],
    parseBlock: [outdentedItem, ruleAfterTable],
  },
]);

/** `text` must have "\n" for its line ends. */
export function parse(text: string): Tree {
  return markdown.parse(text.replace(SPACE_AFTER_TABLE_RULE, '$1$2|'));
}
