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
/** One name, or several with commas between them. */
const NAMES = /^[^\s#,←→]+(?:, [^\s#,/]+\/?(?![^\s,]))*/;
const NEXT_WORD = new RegExp(`^ [${LETTER}]`);

/** The entries of a drawn or indented directory tree. Empty when the lines are something else. */
export function readTree(lines: readonly Line[]): TreeEntry[] {
  const entries: TreeEntry[] = [];
  const open: { entry: TreeEntry; column: number }[] = [];
  let commentColumn = Infinity;
  for (const line of lines) {
    const column = DRAWING.exec(line.text)?.[0].length ?? 0;
    const continuesComment = column >= commentColumn && !BRANCH.test(line.text);
    const [names = ''] = NAMES.exec(line.text.slice(column)) ?? [];
    if (continuesComment || !NAME_CHARACTER.test(names)) continue;
    const comment = line.text.slice(column + names.length);
    commentColumn = comment === '' ? Infinity : line.text.length - comment.trimStart().length;
    while ((open.at(-1)?.column ?? -1) >= column) open.pop();
    const parent = open.at(-1)?.entry;
    if (parent) parent.hasChildren = true;
    // "Workflow types" is a node of some other diagram.
    const isPhrase = !/[./]/.test(names) && NEXT_WORD.test(comment);
    for (const { 0: name, index } of names.matchAll(/[^\s,]+/g)) {
      const start = line.start + column + index;
      const entry = { text: isPhrase ? '' : name, start, hasChildren: false, ...(parent && { parent }) };
      entries.push(entry);
      if (index === 0) open.push({ entry, column });
    }
  }
  const isDrawn = lines.some(({ text }) => BRANCH.test(text));
  const parents = entries.filter(({ hasChildren }) => hasChildren);
  const isIndented = parents.length > 0 && parents.every(({ text }) => text.endsWith('/'));
  return isDrawn || isIndented ? entries : [];
}
