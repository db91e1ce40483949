import { isWellKnownBranch } from '../names/branches.ts';
import {
  COMMANDS_OF_FLAG,
  couldBeCommand,
  GIT_VERBS,
  isDrastic,
  looksLikeCommand,
  withAnyProgram,
} from '../names/commands.ts';
import { commandsMeantBy, inFull } from '../names/shorthand.ts';
import { isScript } from '../names/paths.ts';
import type { Predicate } from '../words/predicates.ts';
import { has, literalsOf, type Token } from '../words/tokens.ts';
import { restricts, type Meaning } from './meaning.ts';
import { takeBranches } from './named-branches.ts';

const PLACEHOLDER = / (<[^<>]*>|\.\.\.|…)/;
/** Whatever follows these, they do the one thing. */
const TAKES_ANY = /^(npx|pnpx|ts-node|(npm|pnpm|yarn) (run|install|add)|pip3? install) </;

/** `standsAlone` says that nothing before the clause could be the object of a bare "do not commit". */
export function commandMeaning(predicate: Predicate, standsAlone: boolean): Meaning | undefined {
  const { verbs, actions, limited } = predicate;
  const implied = [...actions, ...verbs.flatMap((verb) => GIT_VERBS[verb] ?? [])];
  const { branches, objects } = takeBranches(predicate.objects, implied);
  const words = objects.flat();
  // In "to `main` (`git push -f origin main`)", the example is not the only way to get there.
  const written = writtenCommands({ ...predicate, objects }, implied).map((command) => {
    const [, push, branch = ''] = /^(git push.*) origin (\S+)$/.exec(command) ?? [];
    return push && branches.includes(branch) ? push : command;
  });
  const hasOtherObject = has(words, 'word', 'topic', 'pronoun', 'file', 'directory', 'literal', 'branchName');
  const isBare = written.length === 0 && actions.length === 0;
  const mayHaveObject = hasOtherObject || (branches.length === 0 && (!standsAlone || has(words, 'passive')));
  if (isBare && (implied.length === 0 || mayHaveObject)) return undefined;

  const unwritten = implied.filter((command) => !written.some((text) => text.startsWith(command)));
  const alongside = written.length === 0 && branches.length === 0 ? predicate.alongside : [];
  const all = [...new Set([...written, ...unwritten, ...alongside])];
  const commands = all.some(isSpecific) ? all.filter(isSpecific) : all;
  const except = predicate.except.flatMap((text) => completed(text, commands) ?? []);
  const isClear =
    !limited &&
    (branches.length > 0 || !objects.some(namesAPlace)) &&
    (written.length > 0 || !hasOtherObject) &&
    !has(words, 'existing') &&
    // "Never push directly" is about some branch that it does not name.
    !(isBare && branches.length === 0 && has(words, 'byHand')) &&
    !predicate.except.some(isWellKnownBranch) &&
    objects.every(isOneCommand) &&
    commands.every(isSpecific);

  return restricts({ type: 'command', commands, except, branches }, isClear);
}

/** "Node.js, npm or yarn" is a list of programs all the same. */
function opensWithProduct([first, ...others]: readonly Token[][]): boolean {
  const [name] = first ?? [];
  const isProduct = first?.length === 1 && name?.type === 'word' && /^[A-Z]/.test(name.text ?? '');
  return (
    isProduct && others.length > 1 && others.every((phrase) => phrase.length === 1 && has(phrase, 'literal'))
  );
}

function writtenCommands({ verbs, actions, objects }: Predicate, implied: readonly string[]): string[] {
  const [first = []] = objects;
  // "Skipping tests (`npm test`)" has a verb that the reader does not know.
  const isNounPhrase =
    verbs.length === 0 &&
    (!has(first, 'word') ||
      (has(first, 'commandNoun') && !has(first, 'literal')) ||
      opensWithProduct(objects));
  const takesCommands = isNounPhrase || verbs.includes('run') || verbs.includes('use');
  const commands: string[] = [];
  for (const phrase of objects) {
    const isCommand =
      verbs.includes('run') && !has(phrase, 'word', 'example') ? couldBeCommand : looksLikeCommand;
    for (const [index, text] of literalsOf(phrase).entries()) {
      if (!text.startsWith('-')) {
        const whole = inFull(text, [...actions, ...commands]);
        const isSpeltOut = has(phrase, 'example') && implied.includes(whole);
        const fitsActions = actions.length === 0 || whole.startsWith('git ') || isDrastic(whole);
        const isBesideGit = implied.length > 0 && phrase.length === 1 && whole.startsWith('git ');
        if (isSpeltOut || isBesideGit || (takesCommands && isCommand(whole) && fitsActions))
          commands.push(...commandsMeantBy(whole));
        continue;
      }
      // "`git commit` with `--amend`" is one command, and "`git push --force` or `-f`" two.
      const owner =
        index > 0
          ? commands.splice(-1)
          : [...implied, ...commands.filter((command) => command.includes(' -'))];
      const command =
        takesCommands || implied.length > 0
          ? (completed(text, owner) ?? (verbs.includes('use') ? withAnyProgram(text) : undefined))
          : undefined;
      if (command) commands.push(command);
      // The flag of "commit or push with `--no-verify`" goes with both.
      if (index === 0) commands.push(...implied.slice(0, -1).flatMap((one) => completed(text, [one]) ?? []));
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

/** "In the container" limits the commands before it. "Or delete a branch" is one more forbidden thing. */
function namesAPlace(phrase: readonly Token[], index: number): boolean {
  const isFurtherItem =
    index > 0 && !has(phrase, 'literal', 'within', 'toward', 'branchName') && has(phrase, 'word');
  return has(phrase, 'branch', 'within', 'toward') && !isFurtherItem;
}

/** Not "`prettier` on `docs/`" or "`sed` files". */
function isOneCommand(phrase: readonly Token[]): boolean {
  const names = literalsOf(phrase).filter((text) => !text.startsWith('-'));
  // "Or any `verify-*` script" is one more thing, which the reader passes over.
  const isOtherThing =
    phrase[0]?.type === 'filler' && !has(phrase, 'within', 'toward') && !names.some(couldBeCommand);
  return (
    names.length === 0 ||
    isOtherThing ||
    (names.length === 1 &&
      !has(phrase, 'topic', 'directory', 'branchName', 'pronoun') &&
      (!has(phrase, 'file') || isScript(names[0] ?? '')))
  );
}

/** A placeholder matches anything, so `git checkout <file>` would also forbid changing branch. */
function isSpecific(command: string): boolean {
  return (
    !PLACEHOLDER.test(command) || TAKES_ANY.test(command) || / -\S| \| /.test(command.replace(' -- ', ' '))
  );
}
