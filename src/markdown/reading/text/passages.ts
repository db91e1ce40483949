import type { Paragraph, RootContent } from 'mdast';
import { directiveOf } from '../statements/directive.ts';
import { frameOpenedBy, type Frame } from '../statements/frame.ts';
import { listInFence } from './fenced-list.ts';
import { Prose } from './prose.ts';
import { clausesOf, sentencesOf } from './sentences.ts';
import { rowsOf } from './table-rows.ts';
import { blocksInTags } from './tagged-block.ts';
import { TYPED_BULLET, typedItemsOf } from './typed-items.ts';
import { inForce } from './withdrawn.ts';

/** A piece of text that is read on its own, with the list that it introduces. */
export interface Passage {
  role: 'heading' | 'paragraph' | 'item';
  /** What its table says about it. */
  column?: Frame;
  prose: Prose;
  node: RootContent;
  children: Passage[];
  /** The passage before it on its level, or else the one that introduces it. */
  previous?: Passage;
}

/** Comments, front matter and sample code hold no rules and are left out. */
export function passagesOf(nodes: readonly RootContent[]): Passage[] {
  const passages = nestedPassages(nodes);
  link(passages, undefined);
  return passages;
}

function link(passages: readonly Passage[], parent: Passage | undefined): void {
  let previous = parent;
  for (const passage of passages) {
    passage.previous = previous;
    link(passage.children, passage);
    previous = passage;
  }
}

function nestedPassages(nodes: readonly RootContent[]): Passage[] {
  const passages: Passage[] = [];
  let previous: RootContent | undefined;
  for (const block of inForce(nodes)) {
    const node =
      (block.type === 'code' && announcesBans(previous, passages.at(-1)) && listInFence(block)) || block;
    const introduced = previous?.type === 'paragraph' && (node.type === 'list' || node.type === 'table');
    const siblings = (introduced ? passages.at(-1)?.children : undefined) ?? passages;
    for (const passage of passagesIn(node)) siblings.push(passage);
    previous = node;
  }
  return passages;
}

/** Whether a heading, or a sentence that ends in a colon, says that what follows is forbidden. */
function announcesBans(node: RootContent | undefined, passage: Passage | undefined): boolean {
  if (!passage?.prose.hasHint || passage.node !== node) return false;
  const { prose, role } = passage;
  if (role === 'heading') return (frameOpenedBy(prose, prose.whole)?.tier ?? 'always') !== 'always';
  const lastClause = sentencesOf(prose, prose.whole)
    .flatMap((sentence) => clausesOf(prose, sentence))
    .at(-1);
  if (!lastClause || !prose.text.endsWith(':')) return false;
  const opening = frameOpenedBy(prose, lastClause) ?? directiveOf(prose.slice(lastClause), prose.lexicon);
  return (opening?.tier ?? 'always') !== 'always';
}

function passagesIn(node: RootContent): Passage[] {
  switch (node.type) {
    case 'heading':
      return [{ role: 'heading', prose: new Prose([node]), node, children: [] }];
    case 'paragraph':
      return partsOf(node);
    case 'blockquote':
      return nestedPassages(node.children);
    case 'html':
      // A heading in there would open a section that outlasts the block.
      return nestedPassages(blocksInTags(node).filter(({ type }) => type !== 'heading'));
    case 'list':
      return node.children.flatMap((item) => {
        const [first, ...rest] = nestedPassages(item.children);
        return first ? [{ ...first, role: 'item' as const, children: [...first.children, ...rest] }] : [];
      });
    case 'table':
      return rowsOf(node);
    default:
      return [];
  }
}

/** Lines with a typed bullet are a list, and belong to the line before them. */
function partsOf(paragraph: Paragraph): Passage[] {
  const parts: Passage[] = [];
  for (const node of typedItemsOf(paragraph)) {
    const prose = new Prose([node]);
    const role = TYPED_BULLET.test(prose.text) ? 'item' : 'paragraph';
    const leadIn = role === 'item' && parts.at(-1)?.role === 'paragraph' ? parts.at(-1) : undefined;
    (leadIn?.children ?? parts).push({ role, prose, node, children: [] });
  }
  return parts;
}
