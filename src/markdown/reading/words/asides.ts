import { isDirectory } from '../names/paths.ts';
import { splitAtJoiners } from './noun-phrases.ts';
import { has, isJoiner, isPadding, literalsOf, type Token } from './tokens.ts';

/** The words with their parentheses taken in or dropped. What qualifies the whole comes last. */
export function withAsidesUnfolded(all: readonly Token[]): Token[] {
  const tokens = withoutQualifiedNames(all.filter((token) => !citesIgnoreFile(token, all)));
  return [...tokens.filter((token) => !isQualifier(token)), ...tokens.filter(isQualifier)].flatMap(
    unfoldAside,
  );
}

/** The aside of "never commit `dist/` (`.gitignore`)" says what keeps it out. */
function citesIgnoreFile(token: Token, all: readonly Token[]): boolean {
  if (token.type !== 'aside' || isQualifier(token)) return false;
  return has(all, 'literal') && /^\S*\.gitignore$/.test(literalsOf(token.tokens).join(' '));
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

export function isQualifier(token: Token): boolean {
  if (token.type !== 'aside') return false;
  const opening = token.tokens.find((word) => !isPadding(word));
  return opening?.type === 'condition' || has(token.tokens.slice(0, 1), 'except', 'within', 'toward');
}

/** "`.cache/`, logs, editor files" opens with a name and has several items, each name being one. */
function isEnumeration(tokens: readonly Token[]): boolean {
  const items = splitAtJoiners(tokens);
  return (
    (tokens[0]?.type === 'literal' ||
      (items.slice(1).every((item) => item.length === 1) && literalsOf(tokens).every(isDirectory))) &&
    items.length > 1 &&
    items.every((item) => item.length === 1 || !has(item, 'literal') || !/\w/.test(literalsOf(item).join('')))
  );
}

function isPlace([first, ...rest]: readonly Token[]): boolean {
  return (
    first?.type === 'within' &&
    rest.every((token) => has([token], 'literal', 'directory', 'filler', 'or', 'and'))
  );
}

/** An aside names examples, an exception or a condition. Any other only explains. */
function unfoldAside(token: Token): Token[] {
  if (token.type !== 'aside') return [token];
  if (isQualifier(token)) return token.tokens;
  // "Generated files (e.g. in `gen/`)".
  const [opening, ...rest] = token.tokens;
  const place = rest.filter(({ type }) => type !== 'comma');
  if (opening?.type === 'example' && isPlace(place)) return place;
  const onlyNames =
    has(token.tokens, 'literal', 'branchName') &&
    !has(token.tokens, 'verb', 'condition', 'within', 'toward', 'with');
  const isList =
    onlyNames &&
    (token.tokens[0]?.type === 'example' || !has(token.tokens, 'word') || isEnumeration(token.tokens));
  return isList ? [{ type: 'example' }, ...token.tokens.filter(({ type }) => type !== 'example')] : [];
}
