import { looksLikeCommand } from '../names/commands.ts';
import { isDirectory, looksLikePath } from '../names/paths.ts';
import { isTitleOfParts } from '../statements/frame.ts';
import type { Place } from '../statements/place.ts';
import type { Passage } from '../text/passages.ts';
import { SPAN, type Prose, type Range } from '../text/prose.ts';
import { clausesOf, withoutAsides } from '../text/sentences.ts';
import { isQualifier } from '../words/asides.ts';
import { splitAtJoiners } from '../words/noun-phrases.ts';
import { tokenize } from '../words/tokenize.ts';
import { has, isJoiner, isName, literalsOf, type Token } from '../words/tokens.ts';

/** The names after a colon, on the same line or in the list below. */
export function announcedNames(
  place: Place,
  words: readonly Token[],
): { names: string[]; below: boolean } | undefined {
  const { prose, clause, clauses, listed } = place;
  if (pointsAtList(place, words)) return { names: listed(), below: true };
  // The prohibition may stand in parentheses: "Generated (do not edit):".
  const isInTitle = prose.text.startsWith('):', clause.end) && !SPAN.test(prose.text.slice(0, clause.start));
  if (isInTitle && isTitleOfParts(prose)) return undefined;
  const end = clause.end + (isInTitle ? 1 : 0);
  if (prose.text.slice(end).trim() === ':') return { names: listed(), below: true };
  const next = clauses.find(({ start }) => start >= end);
  if (!next) return undefined;
  if (prose.text.charAt(end) !== ':')
    return pathsAfterDash(prose, { start: end, end: next.start }, next, words);
  const branches = has(words, 'branch') ? onlyBranches(prose, next) : undefined;
  return { names: branches ?? namesAmongItems(prose, next), below: false };
}

/** "Never edit generated files — `a`, `b`", and a table's row that has the ban in one cell and the paths in the next. */
function pathsAfterDash(prose: Prose, gap: Range, next: Range, words: readonly Token[]) {
  if (!/^ ?(—|--?) ?$/.test(prose.slice(gap)) || has(words, 'word', 'pronoun')) return undefined;
  const names = namesAmongItems(prose, next);
  // One file alone is more often where the rule is explained or checked.
  const areTargets = names.every(looksLikePath) && (names.length > 1 || names.some(isDirectory));
  return areTargets ? { names, below: false } : undefined;
}

/** In "`a/`, `b/`, editor files", what is only a name counts, whatever the other items are. */
function namesAmongItems(prose: Prose, clause: Range): string[] {
  const tokens = tokenize(prose, prose.slice(clause)).filter(
    (token) => token.type !== 'aside' || isQualifier(token) || has(token.tokens, 'except'),
  );
  const items = splitAtJoiners(tokens);
  const isPlainList =
    items.length > 2 && !has(tokens, 'verb', 'condition', 'except', 'aside', 'within', 'toward');
  if (!isPlainList) {
    const whole = onlyNames(prose, clause);
    return whole.length > 0 || has(tokens, 'condition', 'except') ? whole : openingNames(items);
  }
  return items.flatMap((item) => (has(item, 'word') ? [] : literalsOf(item)));
}

/** The items before the first that is more than a name, when they are a list by themselves. */
function openingNames(items: readonly Token[][]): string[] {
  const end = items.findIndex((item) => item.length > 1 || !has(item, 'literal'));
  const isSentence = items[end]?.[0]?.type === 'literal' && has(items[end], 'verb', 'filler');
  return end > 1 && !isSentence ? literalsOf(items.slice(0, end).flat()) : [];
}

/** After "protected branches:", the names need no code spans. */
function onlyBranches(prose: Prose, clause: Range): string[] | undefined {
  const items = tokenize(prose, prose.slice(clause)).filter((token) => !isJoiner(token));
  return items.every(isName) ? items.map(({ text }) => text) : undefined;
}

/** "Never edit these files." has no colon, but nothing else in its paragraph could be meant. */
function pointsAtList({ prose, sentence, listed }: Place, words: readonly Token[]): boolean {
  const pointsAhead =
    has(words, 'pronoun') || prose.lexicon.cues.announcement.find(prose.slice(sentence)) !== undefined;
  if (!pointsAhead || has(words, 'word')) return false;
  const meansFiles =
    has(words, 'file', 'directory', 'byHand') || prose.lexicon.cues.derivation.find(prose.text) !== undefined;
  return meansFiles && !prose.spansIn(prose.whole).some(looksLikePath) && listed().length > 0;
}

/** In a list of what is forbidden, "`a` is generated from `b`" stands for `a` alone. */
export function withoutDerivation(prose: Prose, item: string): string {
  return SPAN.test(item.charAt(0))
    ? item.slice(0, prose.lexicon.cues.derivation.find(withoutAsides(item))?.start)
    : item;
}

/** The names with which a list item starts, as in "`dist/`: the bundle". */
export function leadingNames({ prose }: Passage): string[] {
  const [clause, ...rest] = clausesOf(prose, prose.whole);
  const { allowance, proviso } = prose.lexicon.cues;
  const isQualified = rest.some(
    (later) => allowance.find(prose.slice(later)) !== undefined || proviso.starts(prose.slice(later)),
  );
  return clause && !isQualified ? onlyNames(prose, clause) : [];
}

/** The names in a clause that holds nothing else. */
function onlyNames(prose: Prose, clause: Range): string[] {
  const tokens = tokenize(prose, withoutDerivation(prose, prose.slice(clause)));
  const remarks = tokens.flatMap((token) => (token.type === 'aside' ? token.tokens : []));
  // The "by" of "(managed by Composer)" is no condition.
  const explains = prose.lexicon.cues.fileStatus.find(prose.slice(clause)) !== undefined;
  const isQualified = has(remarks, 'except') || (has(remarks, 'condition') && !explains);
  // "`yarn dev` inside `web/`".
  const isPlaced = has(tokens, 'within', 'toward') && literalsOf(tokens).some(looksLikeCommand);
  return isQualified || isPlaced || has(tokens, 'word', 'verb', 'condition', 'except')
    ? []
    : literalsOf(tokens);
}
