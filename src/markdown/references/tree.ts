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

/** A line of a tree that names something. */
interface Row {
  column: number;
  isBranch: boolean;
  names: Line[];
}

/** The entries of a drawn or indented directory tree. Empty when the lines are something else. */
export function readTree(lines: readonly Line[]): TreeEntry[] {
  const entries: TreeEntry[] = [];
  const open: { entry: TreeEntry; column: number }[] = [];
  for (const { column, isBranch, names } of rowsOf(lines)) {
    // A branch that is drawn one column too far in is still a sibling.
    while ((open.at(-1)?.column ?? -Infinity) >= column - Number(isBranch)) open.pop();
    const parent = open.at(-1)?.entry;
    if (parent) parent.hasChildren = true;
    for (const name of names) {
      const entry = { ...name, hasChildren: false, ...(parent && { parent }) };
      entries.push(entry);
      if (name === names[0]) open.push({ entry, column });
    }
  }
  const isDrawn = lines.some(({ text }) => BRANCH.test(text));
  const parents = entries.filter(({ hasChildren }) => hasChildren);
  const isIndented = parents.length > 0 && parents.every(({ text }) => text.endsWith('/'));
  return isDrawn || isIndented ? entries : [];
}

function rowsOf(lines: readonly Line[]): Row[] {
  let commentColumn = Infinity;
  return lines.flatMap(({ text, start }) => {
    const column = DRAWING.exec(text)?.[0].length ?? 0;
    const isBranch = BRANCH.test(text);
    const continuesComment = column >= commentColumn && !isBranch;
    const [written = ''] = NAMES.exec(text.slice(column)) ?? [];
    if (continuesComment || !NAME_CHARACTER.test(written)) return [];
    const comment = text.slice(column + written.length);
    commentColumn = comment === '' ? Infinity : text.length - comment.trimStart().length;
    // "Workflow types" is a node of some other diagram.
    const isPhrase = !/[./]/.test(written) && NEXT_WORD.test(comment);
    const names = [...written.matchAll(/[^\s,]+/g)].map(({ 0: name, index }) => ({
      text: isPhrase ? '' : name,
      start: start + column + index,
    }));
    return { column, isBranch, names };
  });
}
