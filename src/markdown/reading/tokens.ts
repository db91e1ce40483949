import type { Topic } from '../../model/rule.ts';
import { entriesOf, type Lexicon } from '../vocabulary/index.ts';
import { LETTER } from '../vocabulary/letters.ts';
import { wordAt, type Matcher } from '../vocabulary/matcher.ts';
import type { Particle, Verb } from '../vocabulary/vocabulary.ts';
import { WordIndex } from '../vocabulary/word-index.ts';
import { isWellKnownBranch, looksLikeCommand, looksLikePath } from './literals.ts';
import { SPAN, WIDE, type Prose } from './prose.ts';

type Meaning =
  | { type: 'verb'; verb: Verb }
  | { type: 'topic'; topic: Topic }
  /** A command named in words, such as "force push". */
  | { type: 'action'; command: string }
  | { type: Particle };

export type Token =
  | Meaning
  /** A code span, or a bare word that plainly is a path or a command. */
  | { type: 'literal'; text: string }
  /** A bare word such as "main", which is a branch only after "push" or "commit". */
  | { type: 'branchName'; text: string }
  | { type: 'aside'; tokens: Token[] }
  | { type: 'comma' | 'word' };

/** Anything longer is data, not a path or a command. */
const LONGEST_NAME = 500;
const BARE_WORD = /(?:[\w*~$]|(?<=^| )\/(?=[\w.])|\.+(?=[\w/])|--?(?=[a-z]))(?:[\w*/\\@+'-]|\.(?=[\w*]))*/iy;
const BARE_COMMAND =
  /(?:git (?:push|commit|reset|rebase|stash|add|checkout|clean|merge|pull|restore|tag)|(?:npm|pnpm|yarn|pip) (?:install|publish))(?: --?[a-z][\w-]*)*(?![\w-])/y;
/** In "an npm package", npm is no command. */
const NOUN_FOLLOWS = / (?!(?:or|and|nor|directly|commands?|for|in|to|here|unless|without)\b)[a-z]/iy;
const PUNCTUATION: Record<string, Token | undefined> = {
  ',': { type: 'comma' },
  '/': { type: 'or' },
  '&': { type: 'and' },
};

const meanings = new Map<Lexicon, WordIndex<[Meaning, Matcher]>>();

/** The words of `text`, a part of `prose`, with the verb before its object whatever the language. */
export function tokenize(prose: Prose, text: string): Token[] {
  const levels: Token[][] = [[]];
  const close = () => {
    const tokens = levels.pop() ?? [];
    return prose.lexicon.verbLast && WIDE.test(text) ? verbFirst(tokens) : tokens;
  };
  const spaced = text.trim().replace(/\b(hand|manually)-(?=edit|modif|writ|patch)/gi, '$1 ');
  for (let at = 0; at < spaced.length;) {
    const [token, length] = tokenAt(prose, spaced, at);
    if (token) levels.at(-1)?.push(token);
    else if (spaced[at] === '(') levels.push([]);
    else if (spaced[at] === ')' && levels.length > 1) {
      const tokens = close();
      levels.at(-1)?.push({ type: 'aside', tokens });
    }
    at += length;
  }
  while (levels.length > 1) levels.at(-2)?.push({ type: 'word' }, ...close());
  return close();
}

/** Reverses the order, but leaves each aside after the word that it explains and each list as it is. */
function verbFirst(tokens: readonly Token[]): Token[] {
  const groups: Token[][] = [];
  for (const [index, token] of tokens.entries()) {
    const [before, after] = [tokens[index - 1], tokens[index + 1]];
    const continuesList =
      (isJoiner(token) && before?.type === 'literal' && after?.type === 'literal') ||
      (token.type === 'literal' && isJoiner(before) && tokens[index - 2]?.type === 'literal');
    const group = token.type === 'aside' || continuesList ? groups.at(-1) : undefined;
    if (group) group.push(token);
    else groups.push([token]);
  }
  return groups.reverse().flat();
}

function tokenAt(prose: Prose, text: string, at: number): [Token | undefined, number] {
  const character = text.charAt(at);
  if (SPAN.test(character)) return [literal(prose.span(character) ?? ''), 1];
  if (character === ' ') return [undefined, 1];
  const word = matchAt(BARE_WORD, text, at) ?? '';
  const name =
    matchAt(BARE_COMMAND, text, at) ?? (isBarePath(word) || word.startsWith('--') ? word : undefined);
  if (name) return [literal(name), name.length];
  const [meaning, length] = longestTerm(prose.lexicon, text, at);
  if (meaning) return [meaning, length];
  // "main/master" and "npm/yarn" are lists.
  const [first = ''] = word.split('/');
  if (isWellKnownBranch(first)) return [{ type: 'branchName', text: first }, first.length];
  if (looksLikeCommand(first) && matchAt(NOUN_FOLLOWS, text, at + first.length) === undefined) {
    return [{ type: 'literal', text: first }, first.length];
  }
  if (word !== '') return [{ type: 'word' }, word.length];
  return [PUNCTUATION[character] ?? (LETTER.test(character) ? { type: 'word' } : undefined), 1];
}

function literal(text: string): Token {
  return text.length > LONGEST_NAME ? { type: 'word' } : { type: 'literal', text };
}

/** Outside a code span, "and/or" or "CI/CD" is no path: it takes a dot or a final slash. */
function isBarePath(word: string): boolean {
  return (
    /\.[a-z]|\w\/$|\/\*|^node_modules$/i.test(word) && !/^[A-Z]\w+\.js$/.test(word) && looksLikePath(word)
  );
}

function matchAt(pattern: RegExp, text: string, at: number): string | undefined {
  pattern.lastIndex = at;
  return pattern.exec(text)?.[0];
}

function longestTerm(lexicon: Lexicon, text: string, at: number): [Meaning | undefined, number] {
  let longest: [Meaning | undefined, number] = [undefined, 0];
  for (const [meaning, terms] of candidatesFor(lexicon, wordAt(text, at) ?? '')) {
    const length = terms.lengthAt(text, at);
    if (length > longest[1]) longest = [meaning, length];
  }
  return longest;
}

function candidatesFor(lexicon: Lexicon, word: string): readonly [Meaning, Matcher][] {
  let known = meanings.get(lexicon);
  if (!known) meanings.set(lexicon, (known = indexOf(lexicon)));
  return known.startingWith(word);
}

function indexOf(lexicon: Lexicon) {
  const table = <Key extends string>(terms: Record<Key, Matcher>, meaning: (key: Key) => Meaning) =>
    entriesOf(terms).map(([key, matcher]): [Meaning, Matcher] => [meaning(key), matcher]);
  const entries = [
    ...table(lexicon.commands, (command) => ({ type: 'action', command })),
    ...table(lexicon.verbs, (verb) => ({ type: 'verb', verb })),
    ...table(lexicon.topics, (topic) => ({ type: 'topic', topic })),
    ...table(lexicon.particles, (type) => ({ type })),
  ];
  return new WordIndex(entries, (entry) => entry[1].firstWords);
}

export function has(tokens: readonly Token[], ...types: Token['type'][]): boolean {
  return tokens.some((token) => types.includes(token.type));
}

export function literalsOf(tokens: readonly Token[]): string[] {
  return tokens.flatMap((token) => (token.type === 'literal' ? [token.text] : []));
}

export function verbsOf(tokens: readonly Token[]): Verb[] {
  return tokens.flatMap((token) => (token.type === 'verb' ? [token.verb] : []));
}

export function topicOf(tokens: readonly Token[]): Topic | undefined {
  return tokens.find((token) => token.type === 'topic')?.topic;
}

export const isVerbal = (token?: Token) =>
  token?.type === 'verb' || token?.type === 'action' || token?.type === 'addDependency';
export const isJoiner = (token?: Token) =>
  token?.type === 'or' || token?.type === 'and' || token?.type === 'comma';
export const isPadding = ({ type }: Token) => type === 'filler' || type === 'byHand' || type === 'passive';

export function splitAt(tokens: readonly Token[], type: Token['type']): [Token[], Token[]] {
  const at = tokens.findIndex((token) => token.type === type);
  return at < 0 ? [[...tokens], []] : [tokens.slice(0, at), tokens.slice(at)];
}
