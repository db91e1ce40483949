import type { Line } from './passages.ts';

export interface TreeEntry extends Line {
  parent?: TreeEntry;
  hasChildren: boolean;
}

const BRANCH = /[├└┣┗]|^[\s|]*[|`+\\]--/;
/** Indentation, lines in ASCII, and the ranges that hold arrows, box drawing and emoji. */
const DRAWING = /^(?:[\s|`+\\\u2190-\u2bff\u{1f000}-\u{1faff}]|\ufe0f|-(?=[-\s]))*/u;
const LETTER = String.raw`A-Za-z\u00c0-\u1fff\u3040-\ud7af`;
const NAME_CHARACTER = new RegExp(String.raw`[${LETTER}\d.*]`);
const NEXT_WORD = new RegExp(`^ [${LETTER}]`);

/** The entries of a drawn or indented directory tree. Empty when the lines are something else. */
export function readTree(lines: readonly Line[]): TreeEntry[] {
  const entries: TreeEntry[] = [];
  const open: { entry: TreeEntry; column: number }[] = [];
  for (const line of lines) {
    const column = DRAWING.exec(line.text)?.[0].length ?? 0;
    const [text = ''] = line.text.slice(column).split(/[\s#,]/, 1);
    if (!NAME_CHARACTER.test(text)) continue;
    // "Workflow types" is a node of some other diagram.
    const isPhrase = !/[./]/.test(text) && NEXT_WORD.test(line.text.slice(column + text.length));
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
