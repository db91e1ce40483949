import type { Verb } from '../../vocabulary/vocabulary.ts';
import { inContext } from './context.ts';
import { withFlagsAttached } from './flags.ts';
import { asItsMeans, asListedGitVerbs } from './means.ts';
import { objectsIn, splitAtJoiners } from './noun-phrases.ts';
import { has, isJoiner, isPadding, isVerbal, literalsOf, splitAt, verbsOf, type Token } from './tokens.ts';

/** Verbs that share their objects: "read or commit `.env`". */
export interface Predicate {
  verbs: Verb[];
  /** Commands named in words. */
  actions: string[];
  /** What its other verbs mean when it is about git: "push or pull". */
  alongside: string[];
  addsDependency: boolean;
  /** The noun phrases that go with the verbs. */
  objects: Token[][];
  except: string[];
  /** Something that the reader does not know narrows it: "outside Docker". */
  limited: boolean;
}

/** `listed` says that a label such as "Never:" governs the words, so a comma goes on to the next forbidden thing. */
export function predicatesOf(tokens: readonly Token[], listed: boolean): Predicate[] {
  const predicates = splitAtVerbs(
    inContext(withFlagsAttached(asItsMeans(asListedGitVerbs(tokens)))),
    listed,
  ).map(toPredicate);
  // A condition at the end may govern all that comes before it.
  const lastLimited = listed ? -1 : predicates.findLastIndex(({ limited }) => limited);
  return predicates.map((predicate, index) =>
    index < lastLimited ? { ...predicate, limited: true } : predicate,
  );
}

function splitAtVerbs(tokens: readonly Token[], listed: boolean): Token[][] {
  const parts: Token[][] = [];
  let part: Token[] = [];
  for (const [index, token] of tokens.entries()) {
    const rest = isJoiner(token) ? tokens.slice(index + 1) : [];
    const hasObject = () =>
      part.some((earlier) => earlier.type !== 'verb' && !isPadding(earlier) && !isJoiner(earlier));
    const insideCondition = () =>
      has(part, 'condition') && !(listed && has([...part.slice(-1), token], 'comma'));
    if (
      !isVerbal(rest.find((later) => !isPadding(later))) ||
      !(hasObject() || endsGitChores(part, rest)) ||
      sharesPlace(part) ||
      insideCondition()
    ) {
      part.push(token);
      continue;
    }
    // "Don't edit `gen/`, run `make gen`" goes on to the alternative.
    const continuesList = token.type === 'or' || (token.type === 'comma' && (listed || has(rest, 'or')));
    if (!continuesList) break;
    parts.push(part);
    part = [];
  }
  return [...parts, part];
}

/** In "在 `main` 上开发或提交", the place before the first verb goes with the second too. */
function sharesPlace(part: readonly Token[]): boolean {
  const opening = part.filter((token) => !isPadding(token)).slice(0, 1);
  return has(opening, 'within', 'toward') && isVerbal(part.at(-1));
}

/** In "commit, push, deploy or change infrastructure", the last object is the last verb's alone. */
function endsGitChores(part: readonly Token[], rest: readonly Token[]): boolean {
  const verbs = verbsOf(part);
  const [next] = verbsOf(rest);
  const areChores = verbs.includes('commit') && verbs.includes('push') && verbs.includes('other');
  return areChores && next === 'change' && !has(rest, 'literal', 'topic', 'pronoun', 'file');
}

/** In "`a/` (unless it is stale), `b/` or `c/`", the aside is about the first name alone, which is left out. */
function withoutQualifiedNames(tokens: readonly Token[]): Token[] {
  const qualifiesOneName = (at: number) => {
    const [name, aside, joiner, next] = tokens.slice(at);
    const isUnclear = aside?.type === 'aside' && isQualifier(aside) && has(aside.tokens, 'word');
    return at >= 0 && isUnclear && name?.type === 'literal' && isJoiner(joiner) && next?.type === 'literal';
  };
  return tokens.filter((_, at) => ![at, at - 1, at - 2].some(qualifiesOneName));
}

function toPredicate(all: readonly Token[]): Predicate {
  const written = withoutQualifiedNames(all);
  const qualifiers = written.filter(isQualifier);
  const tokens = [...withCommitFirst(written).filter((token) => !isQualifier(token)), ...qualifiers].flatMap(
    unfoldAside,
  );
  const [unconditional, condition] = splitAt(tokens, 'condition');
  const [main, exception] = splitAt(unconditional, 'except');
  const head = main.slice(0, endOfVerbs(main));
  // A verb among the objects is a noun ("the commit message") or belongs to another clause.
  const rest = main
    .slice(head.length)
    .map((token): Token => (token.type === 'verb' ? { type: 'word', role: 'relation' } : token));
  const firstVerb = head.findIndex(isVerbal);
  const { objects, isNarrowed } = objectsIn([
    ...head.filter((token, index) => index < firstVerb || isPadding(token)),
    ...rest,
  ]);
  const except = literalsOf(exception);
  const unclearException =
    exception.length > 0 && (except.length === 0 || has(exception, 'word', 'verb', 'topic', 'toward'));
  return {
    verbs: verbsOf(head),
    actions: main.flatMap((token) => (token.type === 'action' ? [token.command] : [])),
    alongside: head.flatMap((token) => (token.type === 'verb' ? (token.command ?? []) : [])),
    addsDependency: has(head, 'addDependency'),
    objects,
    except,
    limited: condition.length > 0 || unclearException || isNarrowed,
  };
}

/** Chinese may put the objects first: "把 `.env` 等文件提交到仓库". */
function withCommitFirst(tokens: readonly Token[]): readonly Token[] {
  const at = tokens.findIndex(isVerbal);
  const [verb, ...rest] = tokens.slice(at);
  const objects = tokens.slice(0, at);
  const isLast = verb?.type === 'verb' && verb.verb === 'commit' && rest.every(isPadding);
  return isLast && tokens[0]?.type === 'filler' && has(objects, 'literal') && has(objects, 'example', 'or')
    ? [verb, ...objects]
    : tokens;
}

/** The verbs come first, or after a place as in "在 `main` 上提交". */
function endOfVerbs(tokens: readonly Token[]): number {
  const first = tokens.findIndex(isVerbal);
  if (first < 0 || (has(tokens.slice(0, first), 'word') && tokens[0]?.type !== 'within')) return 0;
  // The padding in "committing any changes or pushing" does not end the verbs.
  const goesOn = (token: Token, index: number, rest: Token[]) =>
    isVerbal(token) ||
    isJoiner(token) ||
    token.type === 'byHand' ||
    (isPadding(token) && isJoinedVerb(rest.slice(index).filter((later) => !isPadding(later))));
  const length = tokens.slice(first).findIndex((...item) => !goesOn(...item));
  return length < 0 ? tokens.length : first + length;
}

function isJoinedVerb([joiner, verb]: readonly Token[]): boolean {
  return joiner?.type === 'or' && isVerbal(verb);
}

function isQualifier(token: Token): boolean {
  if (token.type !== 'aside') return false;
  const opening = token.tokens.find((word) => !isPadding(word));
  return opening?.type === 'condition' || has(token.tokens.slice(0, 1), 'except', 'within', 'toward');
}

/** "`.cache/`, logs, editor files" opens with a name and has several items, each name being one. */
function isEnumeration(tokens: readonly Token[]): boolean {
  const items = splitAtJoiners(tokens);
  return (
    tokens[0]?.type === 'literal' &&
    items.length > 1 &&
    items.every((item) => item.length === 1 || !has(item, 'literal'))
  );
}

/** An aside names examples, an exception or a condition. Any other only explains. */
function unfoldAside(token: Token): Token[] {
  if (token.type !== 'aside') return [token];
  if (isQualifier(token)) return token.tokens;
  const onlyNames =
    has(token.tokens, 'literal', 'branchName') &&
    !has(token.tokens, 'verb', 'condition', 'within', 'toward', 'with');
  const isList =
    onlyNames &&
    (token.tokens[0]?.type === 'example' || !has(token.tokens, 'word') || isEnumeration(token.tokens));
  return isList ? [{ type: 'example' }, ...token.tokens.filter(({ type }) => type !== 'example')] : [];
}
