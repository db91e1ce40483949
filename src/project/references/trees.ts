import type { PathMention } from '../../markdown/references/paths.ts';
import type { Snapshot } from '../../repo/snapshot.ts';
import { firstExisting } from './places.ts';

/**
 * The top line of a drawn tree is often a label, such as the name of the checkout.
 * Drops it where the entries below are found more often without it.
 */
export function withoutTreeLabels(
  snapshot: Snapshot,
  bases: readonly string[],
  mentions: readonly PathMention[],
): PathMention[] {
  const isFound = (path: string) => Number(firstExisting(snapshot, bases, path) !== undefined);
  const gains = new Map<PathMention, number>();
  for (const mention of mentions) {
    const top = topOf(mention);
    if (top !== mention)
      gains.set(top, (gains.get(top) ?? 0) + isFound(below(top, mention)) - isFound(mention.path));
  }
  const moved = new Map<PathMention | undefined, PathMention>();
  return mentions.flatMap((mention) => {
    const top = topOf(mention);
    if ((gains.get(top) ?? 0) <= 0) return mention;
    if (top === mention) return [];
    const shorter = { ...mention, path: below(top, mention), parent: moved.get(mention.parent) };
    moved.set(mention, shorter);
    return shorter;
  });
}

function topOf(mention: PathMention): PathMention {
  return mention.parent ? topOf(mention.parent) : mention;
}

function below(top: PathMention, { path }: PathMention): string {
  return path.slice(top.path.length + 1);
}
