// Where the words of a prohibition end, when its clause goes on.
import { isWellKnownBranch } from '../names/branches.ts';
import { isHomeOf } from '../names/homes.ts';
import { has, isJoiner, literalsOf, splitAt, topicOf, verbsOf, type Token } from './tokens.ts';

export function withoutRemarks(tokens: readonly Token[]): readonly Token[] {
  return withoutAfterthought(withoutSecondOrder(withoutLastDescription(tokens)));
}

/**
 * In "`git rebase` or any command that rewrites history", the description belongs to the last object alone.
 * In "`.env` files containing secrets", it says what such files hold anyway.
 */
function withoutLastDescription(tokens: readonly Token[]): readonly Token[] {
  const [described, description] = splitAt(tokens, 'relative');
  const last = described.findLastIndex(isJoiner);
  const isSeparate =
    has(described.slice(0, last + 1), 'literal') && !has(described.slice(last + 1), 'literal');
  const names = literalsOf(described);
  const isObvious =
    topicOf(description) === 'secrets' &&
    !has(description, 'word', 'literal', 'verb') &&
    names.length > 0 &&
    names.every((name) => isHomeOf('secrets', name));
  return description.length > 0 && (isSeparate || isObvious) && !has(description, 'condition', 'except')
    ? described
    : tokens;
}

/** After a whole git action, as in "never push to `main`, go through review", a comma ends the rule. */
function withoutAfterthought(tokens: readonly Token[]): readonly Token[] {
  const comma = tokens.findIndex(
    (token, index) => token.type === 'comma' && tokens[index + 1]?.type === 'word',
  );
  const action = tokens.slice(0, Math.max(comma, 0));
  const isWholeAction =
    verbsOf(action).some((verb) => verb === 'commit' || verb === 'push') &&
    !has(action, 'word', 'topic', 'file', 'pronoun') &&
    literalsOf(action).every(isWellKnownBranch);
  const rest = tokens.slice(comma);
  // In "commit, upload or share keys", the list goes on.
  const goesOn =
    has(rest, 'or', 'and', 'except') ||
    rest.some((token, index) => token.type === 'condition' && !isDenied(rest[index - 1]));
  const isInterjection = !has(action, 'literal', 'branchName') && has(rest.slice(1), 'comma');
  return isWholeAction && !goesOn && !isInterjection ? action : tokens;
}

/** "Ask before running `wipe`, and say why" goes on to another order. A list of two has no comma. */
function withoutSecondOrder(tokens: readonly Token[]): readonly Token[] {
  const at = tokens.findIndex(isJoiner);
  const [name, comma, and, verb] = tokens.slice(Math.max(at - 1, 0));
  const goesOn =
    (name?.type === 'literal' || name?.type === 'pronoun') &&
    comma?.type === 'comma' &&
    and?.type === 'and' &&
    verb?.type === 'word';
  return goesOn && !has(tokens.slice(at), 'condition', 'except') ? tokens.slice(0, at) : tokens;
}

/** "Not during review" limits nothing. */
function isDenied(before: Token | undefined): boolean {
  return before?.type === 'word' && before.text === 'not';
}
