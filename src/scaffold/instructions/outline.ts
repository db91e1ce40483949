import type { Heading, RootContent } from 'mdast';
import { toString } from 'mdast-util-to-string';
import { parseDocument, type Document } from '../../markdown/document.ts';

export const startOf = (node: RootContent): number => node.position?.start.offset ?? 0;
export const endOf = (node: RootContent): number => node.position?.end.offset ?? 0;

export function headingsOf({ tree }: Document): Heading[] {
  return tree.children.filter((node) => node.type === 'heading');
}

/** `pattern` sees a heading's words alone: no number, emoji, colon or unusual space. */
export function headingMatching(document: Document, pattern: RegExp): Heading | undefined {
  const wordsOf = (heading: Heading) =>
    toString(heading)
      .normalize('NFKC')
      .match(/\p{L}+/gu) ?? [];
  return headingsOf(document).find((heading) => pattern.test(wordsOf(heading).join(' ')));
}

/** Whether a code fence or a comment is left open, and would swallow whatever is added at the end. */
export function endsOpen({ path, text }: Document): boolean {
  return parseDocument(path, `${text}\n\n# End\n`).tree.children.at(-1)?.type !== 'heading';
}

export function nodeAfter({ tree }: Document, node: RootContent): RootContent | undefined {
  return tree.children[tree.children.indexOf(node) + 1];
}

/** The first heading after the title: what goes before it is read first and takes over no text. */
export function firstSectionOf(document: Document): { offset: number; depth: number } | undefined {
  const headings = headingsOf(document);
  const heading = headings[0]?.depth === 1 ? headings[1] : headings[0];
  if (!heading) return undefined;
  const region = generatedRegionAround(document, startOf(heading));
  if (region === undefined) return { offset: startOf(heading), depth: heading.depth };
  // The region's own text follows our last heading, so it must open with a heading of its own.
  const opensWithHeading = nodeAfter(document, region)?.type === 'heading';
  return opensWithHeading ? { offset: startOf(region), depth: heading.depth } : undefined;
}

/** The opening comment of a `<!-- BEGIN … -->` region, which another tool overwrites. */
export function generatedRegionAround({ tree }: Document, offset: number): RootContent | undefined {
  let opening: RootContent | undefined;
  for (const node of tree.children) {
    if (node.type !== 'html' || !node.value.startsWith('<!--')) continue;
    const closes = /\bend\b/i.test(node.value);
    if (startOf(node) >= offset && closes) return opening;
    if (startOf(node) < offset && (closes || /\b(begin|start)\b/i.test(node.value))) {
      opening = closes ? undefined : node;
    }
  }
  return undefined;
}
