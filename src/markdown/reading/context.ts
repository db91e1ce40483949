import { isHomeOf } from './literals.ts';
import {
  has,
  isJoiner,
  isPadding,
  isVerbal,
  literalsOf,
  splitAt,
  topicOf,
  verbsOf,
  type Token,
} from './tokens.ts';

/** Settles the words whose part depends on their neighbours. */
export function inContext(tokens: readonly Token[]): Token[] {
  return withoutLastDescription(tokens).map((token, index): Token => {
    if (token.type === 'relative') return { type: 'condition' };
    if (token.type === 'purpose' || token.type === 'effect') {
      return { type: goesWithoutSaying(token.type, tokens) ? 'filler' : 'condition' };
    }
    if (token.type === 'with') {
      const next = tokens.slice(index + 1).find((later) => !isPadding(later));
      return { type: next?.type === 'literal' && next.text.startsWith('-') ? 'filler' : 'condition' };
    }
    const opensListOfVerbs = index === 0 && tokens[1]?.type === 'or' && isVerbal(tokens[2]);
    // In "push or release", the second word is no branch.
    const endsListOfVerbs = isJoiner(tokens[index - 1]) && isVerbal(tokens[index - 2]);
    const isVerb = token.type === 'word' ? opensListOfVerbs : token.type === 'branchName' && endsListOfVerbs;
    return isVerb ? { type: 'verb', verb: 'other' } : token;
  });
}

/** "`pip` to install packages" and "`--no-verify` to skip the hooks" forbid no less than the names alone. */
function goesWithoutSaying(remark: 'purpose' | 'effect', tokens: readonly Token[]): boolean {
  return remark === 'purpose'
    ? verbsOf(tokens).every((verb) => verb === 'use' || verb === 'run')
    : literalsOf(tokens).every((text) => /(^| )-/.test(text));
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
  const isRedundant =
    topicOf(description) === 'secrets' &&
    !has(description, 'word', 'literal', 'verb') &&
    names.length > 0 &&
    names.every((name) => isHomeOf('secrets', name));
  return description.length > 0 && (isSeparate || isRedundant) && !has(description, 'condition', 'except')
    ? described
    : tokens;
}
