import type { Verb } from '../../vocabulary/vocabulary.ts';
import { withAsidesUnfolded } from './asides.ts';
import { inContext } from './context.ts';
import { reachesBack, splitAtVerbs } from './deeds.ts';
import { withFlagsAttached } from './flags.ts';
import { asItsMeans, asListedGitVerbs } from './means.ts';
import { objectsIn } from './noun-phrases.ts';
import { has, isJoiner, isPadding, isVerbal, literalsOf, splitAt, verbsOf, type Token } from './tokens.ts';

/** Verbs that share their objects: "read or commit `.env`". */
export interface Predicate {
  verbs: Verb[];
  /** Commands named in words. */
  actions: string[];
  /** What its other verbs mean when it is about git: "push or pull". */
  alongside: string[];
  addsDependency: boolean;
  /** One of its verbs needs no object: "create commits". */
  isWhole: boolean;
  /** The noun phrases that go with the verbs. */
  objects: Token[][];
  except: string[];
  /** Something that the reader does not know narrows it: "outside Docker". */
  limited: boolean;
}

/** `listed` says that a label such as "Never:" governs the words, so a comma goes on to the next forbidden thing. */
export function predicatesOf(tokens: readonly Token[], listed: boolean): Predicate[] {
  const deeds = splitAtVerbs(inContext(withFlagsAttached(asItsMeans(asListedGitVerbs(tokens)))), listed);
  const read = deeds.map((words) => ({ words, predicate: toPredicate(words) }));
  return read.map(({ words, predicate }, index) => {
    const laterOnes = listed ? [] : read.slice(index + 1);
    const isGoverned = laterOnes.some(
      (later) => (later.predicate.limited || namesOnlyAPlace(later.words)) && reachesBack(later.words, words),
    );
    return isGoverned ? { ...predicate, limited: true } : predicate;
  });
}

/** "Start the server in production" has no target of its own that its place could narrow. */
function namesOnlyAPlace(words: readonly Token[]): boolean {
  return verbsOf(words).join() === 'run' && has(words, 'within') && !has(words, 'literal');
}

function toPredicate(written: readonly Token[]): Predicate {
  const tokens = withAsidesUnfolded(withCommitFirst(written));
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
    actions: main.flatMap((token) => (token.type === 'action' ? token.command.split(' or ') : [])),
    alongside: head.flatMap((token) => (token.type === 'verb' ? (token.command ?? []) : [])),
    isWhole: head.some((token) => token.type === 'verb' && token.isWhole),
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
  return (joiner?.type === 'or' || joiner?.type === 'comma') && isVerbal(verb);
}
