import { looksLikeCommand } from '../names/commands.ts';
import { holdsOnly } from '../names/homes.ts';
import { isOneFile, looksLikePath } from '../names/paths.ts';
import { namesItsContents, onlyDescribes } from './descriptions.ts';
import { has, isJoiner, isPadding, literalsOf, splitAt, topicOf, type Token } from './tokens.ts';

export interface Objects {
  objects: Token[][];
  /** Words that the reader does not know make them less than the names in them. */
  isNarrowed: boolean;
}

/** The noun phrases among the words that go with a verb. */
export function objectsIn(tokens: readonly Token[]): Objects {
  const phrases = withoutOtherThings(withoutDescribedNames(withoutUnclearItems(splitAtJoiners(tokens))));
  // "Never edit `a.ts` or the exports of `b.ts`" still forbids the first.
  const partAt = phrases.findIndex(namesOnlyAPart);
  const objects =
    partAt > 0 && has(phrases.slice(0, partAt).flat(), 'literal') ? phrases.slice(0, partAt) : phrases;
  const narrowsAll = (phrase: Token[], index: number) =>
    narrowsTheList(phrase) && !(index > 0 && startsAfresh(phrase));
  return { objects, isNarrowed: phrases.some(narrowsAll) || objects.some(namesOnlyAPart) };
}

/** In "`a`, `b` write commands or `c`", the unknown words narrow the item in the middle and no other. */
function withoutUnclearItems(phrases: Token[][]): Token[][] {
  const isPlainName = (phrase: Token[]) => phrase[0]?.type === 'literal' && phrase.length === 1;
  const [first, last] = [phrases.findIndex(isPlainName), phrases.findLastIndex(isPlainName)];
  const isUnclear = (phrase: Token[]) =>
    phrase[0]?.type === 'literal' && !has(phrase, 'within', 'toward') && narrowsTheList(phrase);
  return phrases.filter((phrase, index) => index <= first || index >= last || !isUnclear(phrase));
}

/** In "`a/` or the old `b/` art", the last word is about the last name alone. */
function withoutDescribedNames(phrases: Token[][]): Token[][] {
  const [first] = phrases;
  if (!first || !has(first, 'literal') || narrowsTheList(first)) return phrases;
  const isUnclear = (phrase: Token[]) =>
    has(phrase, 'literal') && !has(phrase, 'within', 'toward', 'example') && narrowsTheList(phrase);
  return phrases.filter((phrase) => phrase[0]?.type === 'literal' || !isUnclear(phrase));
}

/** In "`a.md` or the notes in the wiki", the place belongs to the second noun. After a command it may be where that runs. */
function withoutOtherThings(phrases: Token[][]): Token[][] {
  const isOtherThing = (phrase: Token[]) =>
    has(phrase.filter((token) => !isPadding(token)).slice(0, 1), 'word', 'file', 'topic') &&
    !has(phrase, 'toward') &&
    narrowsTheList(phrase);
  const at = phrases.findIndex(isOtherThing);
  const names = literalsOf(phrases.slice(0, Math.max(at, 0)).flat());
  return names.length > 0 && names.every(looksLikePath) ? phrases.slice(0, at) : phrases;
}

export function splitAtJoiners(tokens: readonly Token[]): Token[][] {
  const phrases: Token[][] = [[]];
  for (const token of tokens) {
    if (isJoiner(token) || token.type === 'example') phrases.push([]);
    if (!isJoiner(token)) phrases.at(-1)?.push(token);
  }
  return phrases.filter((phrase) => phrase.length > 0);
}

/** "The exports of `a.ts`", but not "the config file `a.json`" or "generated API stubs in `gen/`". */
function namesOnlyAPart(phrase: readonly Token[]): boolean {
  const [before, rest] = splitAt(phrase, 'literal');
  if (rest.length === 0 || !has(before, 'word')) return false;
  const topic = topicOf(before);
  if (topic && has(before, 'within')) return !literalsOf(rest).every((name) => holdsOnly(topic, name));
  if (onlyDescribes(before, literalsOf(rest)[0] ?? '')) return false;
  const description = before.slice(before.findIndex(({ type }) => type === 'word'));
  const endsInKind =
    has(before.slice(-1), 'file', 'directory', 'commandNoun') &&
    description.slice(0, -1).every(({ type }) => type === 'word');
  const namesOneFile = literalsOf(rest).every(isOneFile);
  const content = before.filter((token) => !isPadding(token));
  return !(endsInKind && (content.length === 2 || (namesOneFile && !has(before, 'within', 'toward'))));
}

/** The last words of "`a.md` or any `FINAL` section" are about something else. */
function startsAfresh(phrase: readonly Token[]): boolean {
  const isTarget = (text: string) => looksLikePath(text) || looksLikeCommand(text);
  return (
    phrase[0]?.type === 'filler' && !has(phrase, 'within', 'toward') && !literalsOf(phrase).some(isTarget)
  );
}

/** "`a.ts` or `b.ts` defaults" and "`npm` or `yarn` in production" narrow the earlier objects too. */
function narrowsTheList(phrase: readonly Token[]): boolean {
  const at = phrase.findIndex((token) =>
    token.type === 'literal'
      ? looksLikePath(token.text) || looksLikeCommand(token.text) || phrase.length > 2
      : has([token], 'within', 'toward'),
  );
  return at >= 0 && has(phrase.slice(at), 'word') && !namesItsContents(phrase.slice(at));
}
