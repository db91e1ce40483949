import type { TreeCursor } from '@lezer/common';
import { InlineContext, parser, Strikethrough, Table, TaskList, type InlineParser } from '@lezer/markdown';

/** A node of Lezer's tree, which marks the markup and leaves plain text as gaps between children. */
export interface Syntax {
  name: string;
  from: number;
  to: number;
  children: Syntax[];
}

const NO_MATCH = -1;

/** Up to the next character that may be markup. Two spaces may be a line break. */
const PLAIN_RUN = /(?:[^\\&`<*_~![\] ]| (?! ))+/y;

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

// GFM without its bare links and footnotes, which hold no rules.
const markdown = parser.configure([
  Table,
  TaskList,
  Strikethrough,
  { defineNodes: ['Brackets'], parseInline: [plainText, brackets] },
]);

/** `text` must have "\n" for its line ends. */
export function syntaxOf(text: string): Syntax {
  return syntaxAt(markdown.parse(text).cursor());
}

export function childNamed({ children }: Syntax, name: string): Syntax | undefined {
  return children.find((child) => child.name === name);
}

function syntaxAt(cursor: TreeCursor): Syntax {
  const { name, from, to } = cursor;
  const children: Syntax[] = [];
  if (cursor.firstChild()) {
    do children.push(syntaxAt(cursor));
    while (cursor.nextSibling());
    cursor.parent();
  }
  return { name, from, to, children };
}
