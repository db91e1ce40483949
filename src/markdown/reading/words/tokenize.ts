import { LETTER } from '../../vocabulary/letters.ts';
import { isWellKnownBranch } from '../names/branches.ts';
import { looksLikeCommand } from '../names/commands.ts';
import { looksLikePath } from '../names/paths.ts';
import { LONGEST_NAME, SPAN, WIDE, type Prose } from '../text/prose.ts';
import { senseAt } from './senses.ts';
import { isJoiner, isPadding, type Token } from './tokens.ts';

/** A word, or a path or flag that stands outside a code span. */
const BARE_WORD = /(?:[\w*~$]|(?<=^| )\/(?=[\w.])|\.+(?=[\w/])|--?(?=[a-z]))(?:[\w*/\\@+'-]|\.(?=[\w*]))*/iy;
const BARE_TASKS =
  'add|bench|build|check|clean|clippy|deploy|dev|format|install|lint|run|setup|start|test|update';
/** The commands that are plain enough to be known outside a code span. */
const BARE_COMMANDS = [
  'git (?:add|commit|pull|push)(?:/(?:branch|stash|checkout|commit|merge|pull|push|rebase|reset|tag))+',
  'git (?:push|commit|reset|rebase|stash|add|checkout|clean|merge|pull|restore|tag|config(?!\\S))',
  'git(?= -C)',
  '(?:push|reset|clean|branch)(?= --?[a-zA-Z])',
  '(?:checkout|restore)(?= \\.(?![\\w/]))',
  '(?:npm|pnpm|yarn|pip) (?:install|publish)',
  '(?:npm|pnpm|yarn|bun) (?:run (?!scripts?|commands?)[a-z][\\w:-]*|(?:dev|build|test|start|ci)(?! [a-z]))',
  'cargo (?:clean|fmt|publish|update)',
  `(?<=\\b[Rr]un(?:ning)? )(?:bun|cargo|docker|dotnet|flutter|go|gradle|make|mvn|npm|pnpm|yarn) (?:${BARE_TASKS})(?! [a-z]+s\\b(?<!unless))`,
  'docker[ -]compose down',
  'gh pr (?:create|merge)',
  'terraform (?:apply|destroy)',
  'rm(?= -)',
];
/** One of them with its flags, and the dot of "git add .". */
const BARE_COMMAND = new RegExp(
  `(?:${BARE_COMMANDS.join('|')})(?: --?[a-zA-Z][\\w-]*)*(?: \\.(?![\\w/]))?(?![\\w-])`,
  'y',
);
/** The directories that people name without a slash or a code span. */
const BARE_DIRECTORY =
  /(?<=\bthe )(?:dist|build|vendor|coverage|docs|legacy)(?= (?:sub-?)?(?:directory|folder)\b)|(?<=\bthe ["'])[\w.-]+(?=["'] (?:sub-?)?(?:directory|folder)\b)/y;
/** "Hand-edit" and "auto-commit" are two words each. */
const PREFIXED_VERB = /\b(hand|manually|auto)-(?=edit|modif|writ|patch|commit|push|stag)/gi;
/** Programs and branches as prose or shouting writes them. A bare "Main" may be a class. */
const CAPITALISED_NAME =
  /(?<![\w.-])(?:GIT [A-Z]+|P?NPM|YARN|PIP|Yarn|Poetry|MAIN|MASTER|(?:Main|Master)(?= [Bb]ranch))(?![\w-]|\.\w)/g;
/** In "an npm package", npm is no command. */
const NOUN_FOLLOWS =
  / (?!(?:or|and|nor|directly|again|locally|manually|yourself|from|commands?|cli|package manager|as|for|in|to|here|unless|without)\b)[a-z]/iy;
const PUNCTUATION: Record<string, Token | undefined> = {
  ',': { type: 'comma' },
  '/': { type: 'or' },
  '&': { type: 'and' },
};

/** The words of `text`, a part of `prose`, with the verb before its object whatever the language. */
export function tokenize(prose: Prose, text: string): Token[] {
  const levels: Token[][] = [[]];
  const close = () => {
    const tokens = levels.pop() ?? [];
    return prose.lexicon.verbLast && WIDE.test(text) ? verbFirst(tokens) : tokens;
  };
  const spaced = text
    .trim()
    .replace(PREFIXED_VERB, '$1 ')
    .replace(CAPITALISED_NAME, (name) => name.toLowerCase());
  for (let at = 0; at < spaced.length;) {
    const { token, length } = tokenAt(prose, spaced, at);
    // Without spaces, the unknown characters in a row are one word.
    const goesOn = isUnknownLetter(token) && isUnknownLetter(levels.at(-1)?.at(-1));
    if (token) levels.at(-1)?.splice(goesOn ? -1 : Infinity, 1, token);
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
  return withSharedBranch(groups.reverse().flat());
}

/** The branch in "main への push・force push" goes with both, as it does in "push or force push to main". */
function withSharedBranch(tokens: Token[]): Token[] {
  const at = tokens.findIndex((token) => !isPadding(token));
  const [action, joiner, verb] = tokens.slice(at);
  if (action?.type !== 'action' || !joiner || !isJoiner(joiner) || verb?.type !== 'verb') return tokens;
  return tokens.toSpliced(at, 3, verb, joiner, action);
}

function tokenAt(prose: Prose, text: string, at: number): { token?: Token; length: number } {
  const character = text.charAt(at);
  if (character === ' ') return { length: 1 };
  if (SPAN.test(character)) {
    const name = prose.span(character);
    return { token: name === undefined ? { type: 'word' } : { type: 'literal', text: name }, length: 1 };
  }
  const word = matchAt(BARE_WORD, text, at) ?? '';
  const name =
    matchAt(BARE_COMMAND, text, at) ??
    (isBarePath(word) || word.startsWith('--') ? word : (matchAt(BARE_DIRECTORY, text, at) ?? ''));
  if (name !== '') return written(name.length > LONGEST_NAME ? 'word' : 'literal', name);
  const known = senseAt(prose.lexicon, text, at);
  if (known?.token.type === 'word')
    return { ...known, token: { ...known.token, text: text.slice(at, at + known.length) } };
  if (known) return known;
  // "main/master" and "npm/yarn" are lists.
  const [first = ''] = word.split('/');
  if (isWellKnownBranch(first)) return written('branchName', first);
  if (looksLikeCommand(first) && matchAt(NOUN_FOLLOWS, text, at + first.length) === undefined)
    return written('literal', first);
  if (word !== '') return written('word', word);
  return {
    token: PUNCTUATION[character] ?? (LETTER.test(character) ? { type: 'word' } : undefined),
    length: 1,
  };
}

function isUnknownLetter(token: Token | undefined): boolean {
  return token?.type === 'word' && token.text === undefined;
}

function written(type: 'literal' | 'branchName' | 'word', text: string) {
  return { token: { type, text }, length: text.length };
}

/** Outside a code span, "and/or" or "CI/CD" is no path: it takes a dot, a final slash or a usual first directory. */
function isBarePath(word: string): boolean {
  return (
    /\.[a-z]|\w\/$|\/\*|^(node_modules|Makefile|Dockerfile|id_rsa|id_ed25519)$|^(src|packages|apps|pkg|crates)\/\w/i.test(
      word,
    ) &&
    !/^[A-Z]\w+\.js$/.test(word) &&
    looksLikePath(word)
  );
}

function matchAt(pattern: RegExp, text: string, at: number): string | undefined {
  pattern.lastIndex = at;
  return pattern.exec(text)?.[0];
}
