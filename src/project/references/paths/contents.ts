import type { PathMention } from '../../../markdown/references/paths.ts';
import { matchesPattern } from '../../../model/path-pattern.ts';
import { childOf } from '../../../model/repo-path.ts';
import type { Search, Vanished } from './suspect.ts';

/** What tends to stay behind when the contents of a directory move. */
const LEFTOVER = /^((AGENTS|CLAUDE|GEMINI|README)\.md|\.git\w+|\.keep)$/;
/** Placeholders, and several groups of alternatives, which multiply. */
const NOT_A_PLAIN_GLOB = /[<>$…]|\.\.\.|\}.*\{/;

/** A directory may still be there when all that a glob matched in it, or all that a rule guarded, has gone. */
export function vanishedContents(
  mention: PathMention,
  directory: string,
  search: Search,
): Vanished | undefined {
  const base = directory.slice(0, Math.max(directory.length - mention.path.length - 1, 0));
  const isHollow = search.isRuleTarget && isEmptied(directory, search);
  const path = isHollow ? directory : formerMatch(mention.rest, directory, search);
  return path === undefined
    ? undefined
    : { type: 'vanished', base, path, direct: true, rivals: isHollow ? 0 : 1, hasNamesake: false };
}

function isEmptied(directory: string, { snapshot, history }: Search): boolean {
  const names = snapshot.namesIn(directory);
  return (
    names.length > 0 &&
    names.every((name) => LEFTOVER.test(name)) &&
    history.filesOnceUnder(directory).length > 0
  );
}

/** A vanished file that the glob matched, if it matches none now. */
function formerMatch(glob: string, directory: string, { snapshot, history }: Search): string | undefined {
  if (!glob.includes('*') || NOT_A_PLAIN_GLOB.test(glob) || !/\w/.test(glob)) return undefined;
  const literals = glob.replace(/\{.*\}/, '*').split(/[*?/]+/);
  const matches = (file: string) =>
    literals.every((part) => file.includes(part)) && matchesPattern(childOf(directory, glob), file);
  if (snapshot.filesUnder(directory).some(matches)) return undefined;
  return history.filesOnceUnder(directory).find((file) => matches(file) && !snapshot.isIgnored(file));
}
