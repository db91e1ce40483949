// Ways to speak of a git command without naming it.
import type { Verb } from '../../vocabulary/vocabulary.ts';
import { isMainLine, isWellKnownBranch } from '../names/branches.ts';
import type { Predicate } from '../words/predicates.ts';
import { has, isName, isPadding, literalsOf } from '../words/tokens.ts';

const CHANGING: Verb[] = ['edit', 'change', 'work'];

/** "Reset" or "amend" alone may be about anything, but not "rebase or amend". To be asked about a pull request costs little. */
export function withGitVerbs(predicate: Predicate, asks: boolean): Predicate {
  const { verbs, alongside, objects, limited } = predicate;
  const isPlain =
    !limited && verbs.every((verb) => verb === 'other' || verb === 'use') && objects.flat().every(isPadding);
  const isCertain =
    (alongside.length > 1 && alongside.some((command) => /rebase|amend/.test(command))) ||
    (asks && alongside.join() === 'gh pr create');
  return isPlain && isCertain ? { ...predicate, actions: [...predicate.actions, ...alongside] } : predicate;
}

/** To work on `main` is to commit there. To change `git config` or create a `git stash` is to run it. */
export function asCommand(predicate: Predicate): Predicate {
  const words = predicate.objects.flat();
  const names = words.filter(isName).map(({ text }) => text);
  if (names.join() === 'git stash' && predicate.verbs.includes('create'))
    return { ...predicate, verbs: ['run'] };
  const changes = predicate.verbs.length > 0 && predicate.verbs.every((verb) => CHANGING.includes(verb));
  if (!changes || names.length === 0 || names.length > predicate.objects.length) return predicate;
  // Its examples are keys, not commands.
  const objects = predicate.objects.filter(
    (phrase) => !has(phrase, 'literal') || literalsOf(phrase).join() === 'git config',
  );
  if (names[0] === 'git config' && (names.length === 1 || has(words, 'example')))
    return { ...predicate, objects, verbs: ['run'] };
  const isOnBranch = has(words, 'branch')
    ? names.every(isWellKnownBranch)
    : has(words, 'toward', 'byHand') && names.every(isMainLine);
  return isOnBranch ? { ...predicate, verbs: ['commit'] } : predicate;
}
