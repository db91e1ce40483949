import type { RootContent } from 'mdast';
import { toString } from 'mdast-util-to-string';
import { inItsLanguage } from '../../vocabulary/index.ts';
import { LETTER } from '../../vocabulary/letters.ts';

const LONGEST_TITLE = 200;
const SUMMARY = /<summary[^<>]{0,100}>(.{1,200}?)<\/summary>/is;

/** `nodes` without what a heading, a lead-in or a `<summary>` presents as an example or as no longer in force. */
export function inForce(nodes: readonly RootContent[]): readonly RootContent[] {
  if (nodes.length < 2) return nodes;
  let resumeAt = 0;
  return nodes.filter((node, index) => {
    if (index < resumeAt) return false;
    resumeAt = endOfWithdrawn(node, index + 1, nodes);
    return true;
  });
}

/** The index of the first node from `next` on that `title` does not withdraw. */
function endOfWithdrawn(title: RootContent, next: number, nodes: readonly RootContent[]): number {
  const firstFromNext = (ends: (node: RootContent) => boolean) => {
    const at = nodes.findIndex((node, index) => index >= next && ends(node));
    return at < 0 ? nodes.length : at;
  };
  if (title.type === 'heading' && withdraws(toString(title))) {
    return firstFromNext((node) => node.type === 'heading' && node.depth <= title.depth);
  }
  let open = detailsOpenedBy(title);
  if (open > 0 && withdraws(SUMMARY.exec(toString(title))?.[1]?.replace(/<[^<>]*>/g, '') ?? '')) {
    return firstFromNext((node) => (open += detailsOpenedBy(node)) <= 0);
  }
  const isLeadIn = title.type === 'paragraph' && ['list', 'blockquote'].includes(nodes[next]?.type ?? '');
  const leadIn = isLeadIn
    ? (toString(title)
        .split(/\. |。/)
        .at(-1) ?? '')
    : '';
  return /[:：]$/.test(leadIn) && withdraws(leadIn) ? next + 1 : next;
}

function detailsOpenedBy(node: RootContent): number {
  if (node.type !== 'html') return 0;
  return node.value.split(/<details\b/i).length - node.value.split(/<\/details>/i).length;
}

function withdraws(title: string): boolean {
  if (title.length > LONGEST_TITLE) return false;
  const { text, lexicon } = inItsLanguage(title.slice(title.search(LETTER)).replaceAll('\n', ' ').trimEnd());
  return lexicon.cues.withdrawal.find(text) !== undefined;
}
