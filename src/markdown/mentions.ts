import type { Nodes } from 'mdast';
import type { Document } from './document.ts';

/** An `@word` outside code spans and fences. Agents differ on which of these are imports. */
export interface Mention {
  /** Of the `@`. */
  offset: number;
  /** Up to the next space, without the `@`. */
  word: string;
  /** The character before the `@`; a line break at the start of the file. */
  before: string;
  /** The word as a Markdown parser sees it, when it stands by itself in running text. */
  inProse?: string;
}

/** A cheap test of whether a text has mentions at all. */
export const MENTION = /(?<![\w`@])@((?:\\ |[^\s`]){1,1024})/g;

interface Range {
  start: number;
  end: number;
  kind: 'code' | 'prose';
}

export function findMentions({ text, tree }: Document): Mention[] {
  const ranges = rangesOf(tree, text);
  const mentions: Mention[] = [];
  let at = 0;
  for (const { index: offset, 1: word = '' } of text.matchAll(MENTION)) {
    while ((ranges[at]?.end ?? Infinity) <= offset) at++;
    const range = (ranges[at]?.start ?? Infinity) <= offset ? ranges[at] : undefined;
    if (range?.kind === 'code') continue;
    const before = text[offset - 1] ?? '\n';
    const standsAlone = range && (range.start === offset || /\s/.test(before));
    const inProse = standsAlone ? word.slice(0, range.end - offset - 1) : undefined;
    mentions.push({ offset, word, before, inProse });
  }
  return mentions;
}

function rangesOf(node: Nodes, text: string): Range[] {
  if ('children' in node) return node.children.flatMap((child) => rangesOf(child, text));
  const [start, end] = [node.position?.start.offset, node.position?.end.offset];
  if (start === undefined || end === undefined) return [];
  const isFence = node.type === 'code' && /[`~]/.test(text[start] ?? '');
  if (node.type === 'inlineCode' || isFence) return [{ start, end, kind: 'code' }];
  return node.type === 'text' ? [{ start, end, kind: 'prose' }] : [];
}
