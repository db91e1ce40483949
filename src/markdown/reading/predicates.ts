import type { Verb } from '../vocabulary/vocabulary.ts';
import { has, literalsOf, type Token } from './tokens.ts';

/** Verbs that share their objects: "read or commit `.env`". */
export interface Predicate {
  verbs: Verb[];
  /** Commands named in words. */
  actions: string[];
  addsDependency: boolean;
  /** The noun phrases after the verbs. */
  objects: Token[][];
  except: string[];
  /** Something that the reader does not know narrows it: "outside Docker". */
  limited: boolean;
}

const isVerbal = (token: Token) => ['verb', 'action', 'addDependency'].includes(token.type);
const isJoiner = (token: Token) => ['or', 'and', 'comma'].includes(token.type);
const isContent = (token: Token) => ['literal', 'word', 'topic', 'pronoun', 'container'].includes(token.type);

/** `listed` says that a label such as "Never:" governs the words, so a comma goes on to the next forbidden thing. */
export function predicatesOf(tokens: readonly Token[], listed: boolean): Predicate[] {
  const predicates = splitAtVerbs(tokens, listed).map(toPredicate);
  // A condition at the end may govern all that comes before it.
  const lastLimited = predicates.findLastIndex(({ limited }) => limited);
  return predicates.map((predicate, index) => ({
    ...predicate,
    limited: predicate.limited || (!listed && index < lastLimited),
  }));
}

function splitAtVerbs(tokens: readonly Token[], listed: boolean): Token[][] {
  const parts: Token[][] = [];
  let part: Token[] = [];
  for (const [index, token] of tokens.entries()) {
    const next = tokens
      .slice(index + 1, index + 4)
      .find(({ type }) => type !== 'byHand' && type !== 'filler');
    const complete = part.some(isContent) || has(part, 'action', 'addDependency');
    if (!isJoiner(token) || !next || !isVerbal(next) || !complete || has(part, 'condition')) {
      part.push(token);
      continue;
    }
    // "Don't edit `gen/`, run `make gen`" goes on to the alternative.
    const continuesList = listed || token.type === 'or' || has(tokens.slice(index), 'or');
    if (!continuesList || (token.type === 'and' && !listed)) break;
    parts.push(part);
    part = [];
  }
  return [...parts, part];
}

function toPredicate(written: readonly Token[]): Predicate {
  const tokens = written.flatMap(unfoldAside);
  const exceptAt = tokens.findIndex(({ type }) => type === 'except');
  const [main, exception] = exceptAt < 0 ? [tokens, []] : [tokens.slice(0, exceptAt), tokens.slice(exceptAt)];
  const verbsEnd = endOfVerbs(main);
  const head = main.slice(0, verbsEnd);
  // A verb among the objects is a noun ("the commit message") or belongs to another clause.
  const rest = main.slice(verbsEnd).map((token): Token => (token.type === 'verb' ? { type: 'word' } : token));
  const objects = splitAtJoiners([...head.filter((token) => !isVerbal(token) && !isJoiner(token)), ...rest]);
  const except = literalsOf(exception);
  return {
    verbs: head.flatMap((token) => (token.type === 'verb' ? [token.verb] : [])),
    actions: main.flatMap((token) => (token.type === 'action' ? [token.command] : [])),
    addsDependency: has(head, 'addDependency'),
    objects,
    except,
    limited:
      objects.some(isLimited) ||
      (exceptAt >= 0 && (except.length === 0 || has(exception, 'word', 'verb', 'condition', 'topic'))),
  };
}

/** The verbs come first, or after a place as in "在 `main` 上提交". */
function endOfVerbs(tokens: readonly Token[]): number {
  const first = tokens.findIndex(isVerbal);
  if (first < 0 || has(tokens.slice(0, first), 'word', 'condition')) return 0;
  const length = tokens
    .slice(first)
    .findIndex((token) => !isVerbal(token) && !isJoiner(token) && token.type !== 'byHand');
  return length < 0 ? tokens.length : first + length;
}

/** An aside names examples, an exception or a condition. Any other only explains. */
function unfoldAside(token: Token): Token[] {
  if (token.type !== 'aside') return [token];
  const [first] = token.tokens;
  if (first?.type === 'except' || first?.type === 'condition') return token.tokens;
  const onlyNames = has(token.tokens, 'literal') && !has(token.tokens, 'verb', 'condition', 'within');
  const isList = onlyNames && (first?.type === 'example' || !has(token.tokens, 'word'));
  return isList ? [{ type: 'or' }, { type: 'example' }, ...token.tokens] : [];
}

function splitAtJoiners(tokens: readonly Token[]): Token[][] {
  const phrases: Token[][] = [[]];
  for (const token of tokens) {
    if (isJoiner(token) || token.type === 'example') phrases.push([]);
    if (!isJoiner(token)) phrases.at(-1)?.push(token);
  }
  return phrases.filter((phrase) => phrase.length > 0);
}

/** Unknown words alone are one more object. Beside a name, or after a preposition, they narrow the rule. */
function isLimited(phrase: readonly Token[]): boolean {
  return has(phrase, 'condition') || (has(phrase, 'word') && has(phrase, 'literal', 'within'));
}
