import type { RootContent, Table } from 'mdast';
import { Prose } from './prose.ts';

/** A piece of text that is read on its own, with the list that it introduces. */
export interface Passage {
  role: 'heading' | 'paragraph' | 'item';
  prose: Prose;
  node: RootContent;
  children: Passage[];
}

/** Code blocks, comments and front matter hold no rules and are left out. */
export function passagesOf(nodes: readonly RootContent[], japanese: boolean): Passage[] {
  const passages: Passage[] = [];
  let previous: RootContent | undefined;
  for (const node of nodes) {
    const introduced = previous?.type === 'paragraph' && (node.type === 'list' || node.type === 'table');
    const siblings = (introduced ? passages.at(-1)?.children : undefined) ?? passages;
    for (const passage of passagesIn(node, japanese)) siblings.push(passage);
    previous = node;
  }
  return passages;
}

function passagesIn(node: RootContent, japanese: boolean): Passage[] {
  switch (node.type) {
    case 'heading':
    case 'paragraph':
      return [{ role: node.type, prose: new Prose([node], japanese), node, children: [] }];
    case 'blockquote':
      return passagesOf(node.children, japanese);
    case 'list':
      return node.children.flatMap((item) => {
        const [first, ...rest] = passagesOf(item.children, japanese);
        return first ? [{ ...first, role: 'item' as const, children: [...first.children, ...rest] }] : [];
      });
    case 'table':
      return rowsOf(node, japanese);
    default:
      return [];
  }
}

function rowsOf(table: Table, japanese: boolean): Passage[] {
  return table.children
    .slice(1)
    .map((row) => ({ role: 'item', prose: new Prose(row.children, japanese), node: row, children: [] }));
}
