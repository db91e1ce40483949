import type { Table, TableCell, TableRow } from 'mdast';
import { visitParents } from 'unist-util-visit-parents';
import { inlinesOf, type Context } from './inlines.ts';
import type { Syntax } from './syntax.ts';

export function tableOf({ children }: Syntax, context: Context): Table {
  const rows = children.filter(({ name }) => name === 'TableHeader' || name === 'TableRow');
  return { type: 'table', children: rows.map((row) => rowOf(row, context)) };
}

/** Lezer has no node for an empty cell, so the cells are taken from between the pipes. */
function rowOf(row: Syntax, context: Context): TableRow {
  const { source } = context;
  const { from, to } = source.trimmed(row);
  const innerPipes = row.children.filter(
    (node) => node.name === 'TableDelimiter' && node.from > from && node.to < to,
  );
  const starts = [from, ...innerPipes.map((pipe) => pipe.from)];
  const contents = row.children.filter(({ name }) => name === 'TableCell');
  let unused = 0;
  const children = starts.map((start, index): TableCell => {
    const end = starts[index + 1] ?? row.to;
    const content = (contents[unused]?.from ?? end) < end ? contents[unused++] : undefined;
    const position = source.position({ from: start, to: end });
    return {
      type: 'tableCell',
      children: content ? inlinesOf(content.children, content, context) : [],
      position,
    };
  });
  const tableRow: TableRow = { type: 'tableRow', children, position: source.position(row) };
  if (source.slice(row).includes('\\|')) unescapePipes(tableRow);
  return tableRow;
}

/** In a table, a pipe must be escaped even inside code. */
function unescapePipes(row: TableRow): void {
  visitParents(row, 'inlineCode', (code) => {
    code.value = code.value.replace(/\\[\\|]/g, (escape) => (escape === '\\|' ? '|' : escape));
  });
}
