import { linesOf } from '../../repo/text.ts';

/** Each match of the global `pattern`, with its place. No match may span lines. */
export function matchesIn(text: string, pattern: RegExp) {
  if (text.search(pattern) < 0) return [];
  return linesOf(text).flatMap((content, index) =>
    [...content.matchAll(pattern)].map((match) => ({
      match,
      place: {
        line: index + 1,
        column: match.index + 1,
        endLine: index + 1,
        endColumn: match.index + match[0].length + 1,
      },
    })),
  );
}
