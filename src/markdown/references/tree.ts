import type { Line } from './passages.ts';

export interface TreeEntry extends Line {
  parent?: TreeEntry;
  hasChildren: boolean;
}

const BRANCH = /[├└┣┗]|^[\s|]*[|`+\\]--/;
const ENTRY = /^((?:[\s│┃├└┣┗─━┬|`+\\]|-(?=[-\s])|\p{Extended_Pictographic}|\uFE0F)*)([^\s#,]+)/u;

/** The entries of a drawn or indented directory tree. Empty when the lines are something else. */
export function readTree(lines: readonly Line[]): TreeEntry[] {
  const entries: TreeEntry[] = [];
  const open: { entry: TreeEntry; column: number }[] = [];
  for (const line of lines) {
    const [, drawing = '', text = ''] = ENTRY.exec(line.text) ?? [];
    if (!/[\p{L}\d.*]/u.test(text)) continue;
    // "Workflow types" is a node of some other diagram.
    const isPhrase = !/[./]/.test(text) && /^ \p{L}/u.test(line.text.slice(drawing.length + text.length));
    const column = drawing.length;
    while ((open.at(-1)?.column ?? -1) >= column) open.pop();
    const parent = open.at(-1)?.entry;
    if (parent) parent.hasChildren = true;
    const entry = {
      text: isPhrase ? '' : text,
      start: line.start + column,
      hasChildren: false,
      ...(parent && { parent }),
    };
    entries.push(entry);
    open.push({ entry, column });
  }
  const isDrawn = lines.some(({ text }) => BRANCH.test(text));
  const parents = entries.filter(({ hasChildren }) => hasChildren);
  const isIndented = parents.length > 0 && parents.every(({ text }) => text.endsWith('/'));
  return isDrawn || isIndented ? entries : [];
}
