import type { TreeCursor } from '@lezer/common';
import { parse } from './grammar.ts';

/** A node of Lezer's tree, which marks the markup and leaves plain text as gaps between children. */
export interface Syntax {
  name: string;
  from: number;
  to: number;
  children: Syntax[];
}

export function syntaxOf(text: string): Syntax {
  return syntaxAt(parse(text).cursor());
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
