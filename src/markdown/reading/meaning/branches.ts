// The branch that a prohibition is about without naming it.
import { isMainLine } from '../names/branches.ts';
import { GIT_VERBS } from '../names/commands.ts';
import { lookingBack, type Place } from '../statements/place.ts';
import type { Prose, Range } from '../text/prose.ts';
import { clausesOf } from '../text/sentences.ts';
import type { Predicate } from '../words/predicates.ts';
import { tokenize } from '../words/tokenize.ts';
import { has, isName, isPadding, type Token } from '../words/tokens.ts';

/** "Never push to it directly" takes the branch that was spoken of, and "on `main`: never push" that of its label. */
export function withBranches(predicate: Predicate, place: Place): Predicate {
  const words = predicate.objects.flat();
  const isForcePush = predicate.actions.join() === 'git push --force';
  const lacksBranch =
    (predicate.verbs.some((verb) => verb in GIT_VERBS) || (isForcePush && has(words, 'pronoun'))) &&
    words.every((token) => isPadding(token) || has([token], 'toward', 'pronoun'));
  // After "`main` is protected", a bare "never force-push" may be about that branch alone.
  const isBareForce = isForcePush && words.every(isPadding) && followsProtection(place);
  if (!lacksBranch && !isBareForce) return predicate;
  const pointsBack = isBareForce || has(words, 'byHand') || (has(words, 'toward') && has(words, 'pronoun'));
  const branches = pointsBack ? branchesBefore(place) : has(words, 'pronoun') ? [] : branchesInLabel(place);
  return branches.length > 0
    ? { ...predicate, objects: branches.map((text) => [{ type: 'branchName', text }]) }
    : predicate;
}

function followsProtection(place: Place): boolean {
  const { prose, clause } = place;
  const text = prose.slice(lookingBack(place, clause.start));
  return prose.lexicon.cues.protection.find(text) !== undefined;
}

/** The branches in a clause before the prohibition that says nothing else. */
export function branchesInLabel({ prose, clauses, clause }: Place): string[] {
  return clauses[1] === clause && clauses[0] ? onlyBranches(tokensOf(prose, clauses[0])) : [];
}

/** Those that open the statement before the prohibition, as in "`main` is protected; …". */
function branchesBefore({ prose, before, clauses, clause }: Place): string[] {
  const named = prose.spansIn(clause).filter(isMainLine);
  if (named.length > 0) return named;
  const earlier =
    clause === clauses[0]
      ? before.slice(0, 1).flatMap((one) => clausesOf(prose, one))
      : clauses.slice(0, clauses.indexOf(clause));
  // A label such as "Note:" may come first.
  const subjects = earlier.slice(0, earlier[0] && prose.text.charAt(earlier[0].end) === ':' ? 2 : 1);
  return subjects.flatMap((subject) => {
    const tokens = tokensOf(prose, subject);
    const end = tokens.findIndex((token) => !isOfBranches(token));
    return onlyBranches(end < 0 ? tokens : tokens.slice(0, end));
  });
}

function onlyBranches(tokens: readonly Token[]): string[] {
  return tokens.every(isOfBranches) ? tokens.filter(isName).map(({ text }) => text) : [];
}

function isOfBranches(token: Token): boolean {
  return isName(token)
    ? isMainLine(token.text)
    : has([token], 'filler', 'or', 'and', 'branch', 'toward', 'within');
}

function tokensOf(prose: Prose, range: Range): Token[] {
  return tokenize(prose, prose.slice(range));
}
