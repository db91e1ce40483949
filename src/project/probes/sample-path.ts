import { expandBraces, literalPrefix, matchesPattern } from '../../model/path-pattern.ts';
import { chainTo, childOf, parentOf } from '../../model/repo-path.ts';
import type { Snapshot } from '../../repo/snapshot.ts';

export const SAMPLE = 'agents-init-probe';

/** An invented file serves as well as a real one, so the search for that is short. */
const MOST_CANDIDATES = 200;

/** Files that the guard protects for its own sake, or that tell an agent what to do. */
const SPECIAL_FILE =
  /(^|\/)(\.(agents-init|claude|codex|gemini|cursor|opencode)\/|(AGENTS|CLAUDE|GEMINI)\.md$|\.git[a-z]+$)/;

/** A real file that the pattern names, or else an invented one. */
export function sampleOf(
  pattern: string,
  snapshot: Snapshot,
  accepts: (path: string) => boolean,
): string | undefined {
  const fits = (path: string) => matchesPattern(pattern, path) && accepts(path) && !/[\n\r]/.test(path);
  const isPlainFile = (path: string) => snapshot.realPath(path) === path && !SPECIAL_FILE.test(path);
  const prefix = literalPrefix(pattern);
  const below = prefix === '' ? [] : snapshot.filesUnder(prefix).slice(0, MOST_CANDIDATES);
  const candidates = snapshot.lists(prefix) ? [prefix] : below;
  const isFree = (path: string) =>
    !snapshot.isDirectory(path) && !chainTo(parentOf(path)).some((parent) => snapshot.isFile(parent));
  return (
    candidates.find((path) => fits(path) && isPlainFile(path)) ??
    inventions(pattern).find((path) => fits(path) && isFree(path))
  );
}

function inventions(pattern: string): string[] {
  return expandBraces(pattern).flatMap((alternative) => {
    const shallow = alternative.replaceAll('**/', '').replaceAll('?', 'x');
    const filled = (text: string) => text.replace(/\*+/g, SAMPLE);
    const inside = childOf(filled(shallow.replace(/\/?\*\*$|\/\*?$/, '')), `${SAMPLE}.txt`);
    if (/(\/\*?|\*\*)$/.test(alternative)) return [inside];
    // `.env*` is most plainly `.env`.
    return [filled(shallow.replace(/(?<=.)\*$/, '')), filled(shallow), inside];
  });
}
