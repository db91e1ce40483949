import type { Place } from '../statements/place.ts';
import { SPAN, type Prose, type Range } from '../text/prose.ts';
import { tokenize } from '../words/tokenize.ts';
import { has, literalsOf } from '../words/tokens.ts';

/** The names after a colon, on the same line or in the list below. */
export function announcedNames({
  prose,
  clause,
  clauses,
  listed,
}: Place): { names: string[]; below: boolean } | undefined {
  // The prohibition may stand in parentheses: "Generated (do not edit):".
  const isInTitle = prose.text.startsWith('):', clause.end) && !SPAN.test(prose.text.slice(0, clause.start));
  const end = clause.end + (isInTitle ? 1 : 0);
  if (prose.text.slice(end).trim() === ':') return { names: listed(), below: true };
  const next = clauses.find(({ start }) => start >= end);
  return next && prose.text.charAt(end) === ':' ? { names: onlyNames(prose, next), below: false } : undefined;
}

/** The names in a clause that holds nothing else. */
export function onlyNames(prose: Prose, clause: Range): string[] {
  const tokens = tokenize(prose, prose.slice(clause));
  const remarks = tokens.flatMap((token) => (token.type === 'aside' ? token.tokens : []));
  // The "by" of "(managed by Composer)" is no condition.
  const explains = prose.lexicon.cues.fileStatus.find(prose.slice(clause)) !== undefined;
  const isQualified = has(remarks, 'except') || (has(remarks, 'condition') && !explains);
  return isQualified || has(tokens, 'word', 'verb', 'condition', 'except') ? [] : literalsOf(tokens);
}
