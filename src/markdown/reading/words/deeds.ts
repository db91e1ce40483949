// Tells one forbidden deed from the next in "never edit `a`, commit `b` or push".
import type { Verb } from '../../vocabulary/vocabulary.ts';
import { isMainLine, isWellKnownBranch } from '../names/branches.ts';
import { GIT_VERBS, isKnownCommand } from '../names/commands.ts';
import { splitAtJoiners } from './noun-phrases.ts';
import { has, isJoiner, isName, isPadding, isVerbal, literalsOf, verbsOf, type Token } from './tokens.ts';

/** What is done with these is not also pushed. */
const LOCAL_VERBS: Verb[] = ['edit', 'change', 'create', 'delete', 'run', 'use'];

/** `listed` says that a label such as "Never:" governs the words, so a comma goes on to the next forbidden thing. */
export function splitAtVerbs(tokens: readonly Token[], listed: boolean): Token[][] {
  const parts: Token[][] = [];
  let part: Token[] = [];
  for (const [index, token] of tokens.entries()) {
    const rest = isJoiner(token) ? tokens.slice(index + 1) : [];
    const insideCondition = () =>
      has(part, 'condition') && !(listed && has([...part.slice(-1), token], 'comma'));
    if (rest.length === 0 || !endsDeed(part, rest) || insideCondition()) {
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

/** Whether what narrows `later` may narrow `earlier` too, as "on Fridays" does and "to the wiki" does not. */
export function reachesBack(later: readonly Token[], earlier: readonly Token[]): boolean {
  const runs = (deed: readonly Token[]) => verbsOf(deed).some((verb) => verb === 'run' || verb === 'use');
  const words = later.flatMap((token) => (token.type === 'aside' ? token.tokens : token));
  const isGeneral = (token: Token, at: number) =>
    token.type === 'condition' || (token.type === 'toward' && opensAim(words[at + 1]));
  const [object] = later.filter((token) => !isVerbal(token) && !isJoiner(token) && !isPadding(token));
  return (
    words.some(isGeneral) ||
    has(words, 'except', 'branch') ||
    words.some((token) => isName(token) && isMainLine(token.text)) ||
    !object ||
    has([object], 'within', 'toward', 'condition') ||
    (runs(earlier) && (runs(later) || verbsOf(later).includes('other')))
  );
}

/** The word after the "to" of "to make it pass", or the "on" of "on weekends". A service's name is no occasion. */
function opensAim(token: Token | undefined): boolean {
  return token?.type === 'word'
    ? !/^Git(Hub|Lab)$/.test(token.text ?? '')
    : token?.type !== 'literal' && token?.type !== 'filler';
}

function endsDeed(part: readonly Token[], rest: readonly Token[]): boolean {
  const hasObject = part.some((token) => token.type !== 'verb' && !isPadding(token) && !isJoiner(token));
  const startsWithVerb = isVerbal(rest.find((token) => !isPadding(token)));
  return (
    ((startsWithVerb && hasObject) || endsGitChores(part, rest)) &&
    !sharesPlace(part) &&
    !sharesBranches(part, rest)
  );
}

/** In "在 `main` 上开发或提交", the place before the first verb goes with the second too. */
function sharesPlace(part: readonly Token[]): boolean {
  const opening = part.filter((token) => !isPadding(token)).slice(0, 1);
  return has(opening, 'within', 'toward') && isVerbal(part.at(-1));
}

/** In "force push or rebase shared branches" and "force push or delete `stable`", the branches go with both. */
function sharesBranches(part: readonly Token[], rest: readonly Token[]): boolean {
  const [next = []] = splitAtJoiners(rest);
  if (!part.every(isVerbal)) return false;
  if (!has(next, 'branch'))
    return (
      verbsOf(next).join() === 'delete' &&
      next.some((token) => isName(token) && isWellKnownBranch(token.text))
    );
  return (
    has(next, 'toward', 'word', 'condition') || next.some((token) => token.type === 'verb' && token.command)
  );
}

/** In "commit, push, open pull requests or post comments", the last object is the last verb's alone. */
function endsGitChores(part: readonly Token[], rest: readonly Token[]): boolean {
  const verbs = verbsOf(part);
  const isOnlyVerbs = part.every((token) => isVerbal(token) || isPadding(token) || isJoiner(token));
  if (!isOnlyVerbs || !(verbs.includes('commit') || verbs.includes('push'))) return false;
  const [first, ...object] = (splitAtJoiners(rest)[0] ?? []).filter((token) => !isPadding(token));
  if (!first || object.length === 0 || has([first, ...object], 'branch', 'branchName', 'pronoun'))
    return false;
  if (has(object.slice(0, 1), 'within', 'toward', 'condition', 'aside')) return false;
  const isGit = verbsOf([first]).some((verb) => verb in GIT_VERBS);
  if (part.some((token) => token.type === 'verb' && token.isWhole))
    return !isGit && has([first], 'verb', 'word');
  // "Never push, amend or use `--no-verify`". With one verb before it, the name may be that verb's too.
  const [name = ''] = literalsOf(object);
  if (['use', 'run'].includes(verbsOf([first]).join()) && (name.startsWith('-') || isKnownCommand(name)))
    return verbs.length > 1;
  const isLocal = first.type === 'verb' && LOCAL_VERBS.includes(first.verb);
  const mayBeShared =
    has(rest, 'literal', 'topic', 'file') || (verbs.includes('commit') && !verbs.includes('push'));
  return isLocal && !mayBeShared && !(first.verb === 'delete' && object.length === 1);
}
