import type { Verb } from '../vocabulary/vocabulary.ts';
import {
  COMMANDS_OF_FLAG,
  couldBeCommand,
  GIT_VERBS,
  isMainLine,
  isWellKnownBranch,
  looksLikeCommand,
} from './literals.ts';
import { restricts, type Meaning } from './meaning.ts';
import type { Predicate } from './predicates.ts';
import { has, isPadding, literalsOf, type Token } from './tokens.ts';

const CHANGING: Verb[] = ['edit', 'change', 'work'];
const PLACEHOLDER = / (<[^<>]*>|\.\.\.|…)/;

/** What the text before a prohibition adds to a bare "do not commit". */
export interface Antecedents {
  /** Nothing there could be its object. */
  standsAlone: boolean;
  /** From "`main` is protected". */
  branches: () => string[];
}

export function commandMeaning(
  written: Predicate,
  { standsAlone, branches }: Antecedents,
): Meaning | undefined {
  return meaningOf(withBranches(asCommand(written), branches), standsAlone);
}

/** To work on `main` is to commit there, and to change `git config` is to run it. */
function asCommand(predicate: Predicate): Predicate {
  const words = predicate.objects.flat();
  const names = words.flatMap((token) =>
    token.type === 'literal' || token.type === 'branchName' ? [token.text] : [],
  );
  const changes = predicate.verbs.length > 0 && predicate.verbs.every((verb) => CHANGING.includes(verb));
  if (!changes || names.length === 0 || names.length > predicate.objects.length) return predicate;
  if (names.every((name) => name === 'git config')) return { ...predicate, verbs: ['run'] };
  const isOnBranch = has(words, 'branch')
    ? names.every(isWellKnownBranch)
    : has(words, 'toward', 'byHand') && names.every(isMainLine);
  return isOnBranch ? { ...predicate, verbs: ['commit'] } : predicate;
}

/** "Never push to it directly" takes the branch that was spoken of. */
function withBranches(predicate: Predicate, earlier: () => string[]): Predicate {
  const words = predicate.objects.flat();
  const lacksBranch =
    has(words, 'byHand') && words.every((token) => isPadding(token) || has([token], 'toward', 'pronoun'));
  const branches = lacksBranch ? earlier() : [];
  return branches.length > 0
    ? { ...predicate, objects: branches.map((text) => [{ type: 'branchName', text }]) }
    : predicate;
}

function meaningOf(predicate: Predicate, standsAlone: boolean): Meaning | undefined {
  const { verbs, actions, limited } = predicate;
  const implied = [...actions, ...verbs.flatMap((verb) => GIT_VERBS[verb] ?? [])];
  const { branches, objects } = takeBranches(predicate.objects, implied);
  const words = objects.flat();
  const written = writtenCommands({ ...predicate, objects }, implied);
  const hasOtherObject = has(words, 'word', 'topic', 'pronoun', 'file', 'directory', 'literal', 'branchName');
  const isBare = written.length === 0 && actions.length === 0;
  const mayHaveObject = hasOtherObject || (branches.length === 0 && (!standsAlone || has(words, 'passive')));
  if (isBare && (implied.length === 0 || mayHaveObject)) return undefined;

  const unwritten = implied.filter((command) => !written.some((text) => text.startsWith(command)));
  const commands = [...new Set([...written, ...unwritten])];
  const except = predicate.except.flatMap((text) => completed(text, commands) ?? []);
  const isClear =
    !limited &&
    (branches.length > 0 || !has(words, 'branch', 'within', 'toward')) &&
    (written.length > 0 || !hasOtherObject) &&
    !has(words, 'existing') &&
    // "Never push directly" is about some branch that it does not name.
    !(isBare && branches.length === 0 && has(words, 'byHand')) &&
    !predicate.except.some(isWellKnownBranch) &&
    objects.every(isOneCommand) &&
    commands.every(isSpecific);

  return restricts({ type: 'command', commands, except, branches }, isClear);
}

/** The branches of a push or commit, and the objects without them. */
function takeBranches(phrases: readonly Token[][], implied: readonly string[]) {
  const words = phrases.flat();
  const aboutGit = [...implied, ...literalsOf(words)].some((text) => /^git (push|commit)\b/.test(text));
  const branchOf = (token: Token): string[] => {
    if (!aboutGit || (token.type !== 'literal' && token.type !== 'branchName') || /^-| /.test(token.text))
      return [];
    return isWellKnownBranch(token.text) || has(words, 'branch') ? [token.text.replace(/^origin\//, '')] : [];
  };
  return {
    branches: [...new Set(words.flatMap(branchOf))],
    objects: phrases.map((phrase) => phrase.filter((token) => branchOf(token).length === 0)),
  };
}

function writtenCommands({ verbs, actions, objects }: Predicate, implied: readonly string[]): string[] {
  const [first = []] = objects;
  // "Skipping tests (`npm test`)" has a verb that the reader does not know.
  const isNounPhrase =
    verbs.length === 0 && (!has(first, 'word') || (has(first, 'commandNoun') && !has(first, 'literal')));
  const takesCommands = isNounPhrase || verbs.includes('run') || verbs.includes('use');
  const commands: string[] = [];
  for (const phrase of objects) {
    const isCommand =
      verbs.includes('run') && !has(phrase, 'word', 'example') ? couldBeCommand : looksLikeCommand;
    for (const [index, text] of literalsOf(phrase).entries()) {
      if (!text.startsWith('-')) {
        if (takesCommands && isCommand(text) && (actions.length === 0 || text.startsWith('git ')))
          commands.push(text);
        continue;
      }
      // "`git commit` with `--amend`" is one command, and "`git push --force` or `-f`" two.
      const owner =
        index > 0
          ? commands.splice(-1)
          : [...implied, ...commands.filter((command) => command.includes(' -'))];
      const command = takesCommands || implied.length > 0 ? completed(text, owner) : undefined;
      if (command) commands.push(command);
    }
  }
  return commands;
}

/** A lone flag gets the last of `commands`, without that one's own flags. */
export function completed(text: string, commands: readonly string[]): string | undefined {
  if (!text.startsWith('-')) return couldBeCommand(text) ? text : undefined;
  const owner = commands.at(-1)?.replace(/ -.*/, '') ?? COMMANDS_OF_FLAG[text];
  return owner && `${owner} ${text}`;
}

/** Not "`prettier` on `docs/`" or "`sed` files". */
function isOneCommand(phrase: readonly Token[]): boolean {
  const names = literalsOf(phrase).filter((text) => !text.startsWith('-'));
  return (
    names.length === 0 ||
    (names.length === 1 && !has(phrase, 'topic', 'file', 'directory', 'branchName', 'pronoun'))
  );
}

/** A placeholder matches anything, so `git checkout <file>` would also forbid changing branch. */
function isSpecific(command: string): boolean {
  return !PLACEHOLDER.test(command) || / -\S| \| /.test(command.replace(' -- ', ' '));
}
