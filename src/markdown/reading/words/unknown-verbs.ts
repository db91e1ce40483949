// Words that are verbs by their place alone.
import { isJoiner, isName, isPadding, isVerbal, type Token } from './tokens.ts';

/** The first word of "restructure or delete", and the last of "push or release", which is no branch there. */
export function isUnknownVerb(tokens: readonly Token[], index: number): boolean {
  const type = tokens[index]?.type;
  if (type === 'word')
    return index === 0
      ? tokens[1]?.type === 'or' && isVerbal(tokens[2])
      : isAmongVerbs(tokens, index) || opensNextDeed(tokens, index);
  const looksLikeBranch = type === 'branchName' || (type === 'branch' && isJoiner(tokens[index + 1]));
  const previous = tokens.slice(0, index).findLast((token) => !isJoiner(token));
  return looksLikeBranch && isJoiner(tokens[index - 1]) && isVerbal(previous);
}

/** The last word of "edit, rename or reorganize `a/`". */
function isAmongVerbs(tokens: readonly Token[], index: number): boolean {
  const [token, next] = tokens.slice(index);
  const earlier = tokens.slice(0, index).filter((one) => !isPadding(one));
  // Without spaces, one unknown word may be several, so it takes a longer list.
  const isPlainWord =
    token?.type === 'word' &&
    !token.role &&
    (token.text === undefined ? earlier.filter(isVerbal).length > 2 : /^[a-z-]+$/.test(token.text));
  const followsVerbs = earlier.every(
    (one, at) => isVerbal(one) || isJoiner(one) || (one.type === 'word' && isJoiner(earlier[at - 1])),
  );
  const isListed = tokens[index - 1]?.type === 'or' || (isJoiner(tokens[index - 1]) && isJoiner(next));
  return isPlainWord && isListed && followsVerbs && next?.type !== 'word';
}

/** The "land" of "push to `main` or land a release". */
function opensNextDeed(tokens: readonly Token[], index: number): boolean {
  const [joiner, token, article, noun] = tokens.slice(index - 1);
  const isPlainWord = token?.type === 'word' && !token.role && /^[a-z]+(?<!s)$/.test(token.text ?? '');
  if (!isPlainWord || joiner?.type !== 'or') return false;
  const earlier = tokens.slice(0, index);
  // "Push tags or trigger releases".
  if (earlier.findLast((one) => !isJoiner(one))?.type === 'action') return article?.type === 'word';
  const hasObject = article?.type === 'pronoun' || (article?.type === 'filler' && noun?.type === 'word');
  return hasObject && earlier.some((one) => isName(one) || one.type === 'pronoun');
}
