import { isListed } from '../programs/options.ts';
import { NODE_MANAGERS } from '../programs/node-packages.ts';
import { programName } from '../programs/table.ts';
import { splitAssignments, unwrap } from '../programs/wrappers.ts';
import { escapeGlob, globMatcher } from '../shell/glob.ts';
import { splitCommands } from '../shell/parse.ts';
import type { RunEffect } from '../trace/effect.ts';
import { readCommand, usualProgram, type Command } from './command.ts';

/** With one of these a command only says what it would do. */
const IDLE_FLAGS = ['--help', '--dry-run', '--dryrun'];
/** Words that turn a command into a question, as in `git stash list`. */
const QUESTIONS: Partial<Record<string, string>> = {
  stash: 'list show',
  worktree: 'list',
  submodule: 'status',
};
const INTERPRETERS = 'python node bash sh ruby php tsx';
const PLACEHOLDER = /<[\w .:/-]+>|\.\.\.$|…/g;

/** The first of `runs` that is the rule's command. A rule such as `curl | sh` needs a run for each of its parts. */
export function findCommand(ruleCommand: string, runs: readonly RunEffect[]): RunEffect | undefined {
  const candidates = runs.filter((run) => mayBe(ruleCommand, run));
  if (candidates.length === 0) return undefined;
  const found = partsOf(ruleCommand).map((words) => candidates.find((run) => isRunOf(words, run)));
  return found.includes(undefined) ? undefined : found[0];
}

/** Spares reading each of hundreds of rules for every command. */
function mayBe(ruleCommand: string, { argv: [first = ''] }: RunEffect): boolean {
  const program = usualProgram(first);
  return (
    ruleCommand.includes(program) ||
    (isListed(NODE_MANAGERS, program) && /npm|yarn|bun/.test(ruleCommand)) ||
    ruleCommand.includes('*')
  );
}

function partsOf(ruleCommand: string): string[][] {
  const text = ruleCommand.replace(PLACEHOLDER, '*').trim();
  return /["'|&;\\]/.test(text) ? splitCommands(text) : [text.split(/\s+/)];
}

function isRunOf(ruleWords: readonly string[], run: RunEffect): boolean {
  const { assignments, argv } = splitAssignments(ruleWords);
  const actual = readCommand(run.argv, run.branches);
  const settings = [...run.assignments, ...run.argv];
  if (!assignments.every((assignment) => settings.some(wordTest(assignment)))) return false;
  return spellingsOf(argv).some(
    (words) => isSameFile(words[0] ?? '', run) && covers(ruleCommandOf(words), actual),
  );
}

/** `npx prisma migrate` and `python manage.py flush` also mean the program itself, however it is started. */
function spellingsOf(argv: readonly string[]): (readonly string[])[] {
  const [first = '', second = ''] = argv;
  const wrapped = unwrap(argv);
  const program = programName(first);
  let inner: readonly string[] = wrapped?.isRunner ? wrapped.argv : [];
  if (isListed(INTERPRETERS, program) && /^-m$|^[^-].*\.\w+$/.test(second))
    inner = argv.slice(second === '-m' ? 2 : 1);
  if (isListed(NODE_MANAGERS, program) && isListed('exec dlx x', second)) inner = argv.slice(2);
  else if (
    isListed('pnpm yarn', program) &&
    argv.length > 2 &&
    second !== 'run' &&
    readCommand(argv).words[0]?.text === 'run'
  )
    inner = argv.slice(1);
  return inner.length > 0 ? [argv, ...spellingsOf(inner)] : [argv];
}

/** A program alone, such as `yarn`, means all its uses and not what it does by default. */
function ruleCommandOf(words: readonly string[]): Command {
  const command = readCommand(words);
  return words.length === 1 && isListed(NODE_MANAGERS, command.program) ? { ...command, words: [] } : command;
}

/** `scripts/deploy.sh` is not `tools/deploy.sh`, while `bin/rails` is `rails`. */
function isSameFile(ruleProgram: string, { argv: [actual = ''], cwd }: RunEffect): boolean {
  const directory = /([^/.]+)\/[^/]+$/.exec(ruleProgram)?.[1];
  return (
    directory === undefined ||
    directory === 'bin' ||
    `${cwd}/${actual}`.replaceAll('/./', '/').split('/').at(-2) === directory
  );
}

function covers(rule: Command, actual: Command): boolean {
  const isSameScript =
    rule.words[0]?.text === 'run' &&
    rule.words.length > 1 &&
    [rule, actual].every(({ program }) => isListed(NODE_MANAGERS, program));
  if (!isSameScript && !wordTest(rule.program)(actual.program)) return false;
  const hasLiteralOperand = rule.words.slice(1).some(({ text }) => text !== '*');
  const texts = [...actual.values, ...actual.words.map(({ text }) => text)];
  const loose = [
    ...rule.values,
    ...rule.words.filter(({ mayBeValue }) => mayBeValue).map(({ text }) => text),
  ];
  return (
    !isIdle(rule, actual) &&
    [...rule.flags].every((flag) => actual.flags.has(flag) || (flag === '--' && hasLiteralOperand)) &&
    loose.every((text) => texts.some(wordTest(text))) &&
    hasWordsInOrder(rule, actual)
  );
}

function isIdle(rule: Command, actual: Command): boolean {
  const isOff = actual.values.some((value) => value === 'none' || value === 'false');
  if (!isOff && IDLE_FLAGS.some((flag) => actual.flags.has(flag) && !rule.flags.has(flag)))
    return rule.words.length > 0 || actual.flags.has('--help');
  const [subcommand, next] = actual.words;
  return (
    actual.program === 'git' &&
    rule.words.length === 1 &&
    Object.hasOwn(QUESTIONS, subcommand?.text ?? '') &&
    isListed(QUESTIONS[subcommand?.text ?? ''], next?.text ?? '')
  );
}

function hasWordsInOrder(rule: Command, actual: Command): boolean {
  const wanted = rule.words.filter(({ mayBeValue }) => !mayBeValue).map(({ text }) => text);
  while (wanted.at(-1) === '*') wanted.pop();
  let at = 0;
  return wanted.every((text, index) => {
    const matches = wordTest(text);
    const isOperand = index >= actual.orderedWords || /[/.]/.test(text);
    if (isOperand) return actual.words.slice(at).some((word) => matches(word.text));
    while (actual.words[at]?.mayBeValue && !matches(actual.words[at]?.text ?? '')) at++;
    const word = actual.words[at++];
    return word !== undefined && matches(word.text);
  });
}

/** `*` in a rule's word matches anything, and `./x/` is `x`. */
function wordTest(ruleWord: string): (word: string) => boolean {
  const tidy = (word: string) => word.replace(/^\.\/(?=.)|(?<=.)\/$/g, '');
  const matches = ruleWord.includes('*')
    ? globMatcher(tidy(ruleWord).split('*').map(escapeGlob).join('*'))
    : undefined;
  return (word) => matches?.(tidy(word)) ?? tidy(word) === tidy(ruleWord);
}
