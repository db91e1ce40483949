import { splitAssignments, unwrap } from '../programs/launchers/wrappers.ts';
import { isFlag } from '../programs/options.ts';
import { NODE_MANAGERS } from '../programs/packages/node-managers.ts';
import { programName } from '../programs/program-name.ts';
import { escapeGlob, globMatcher } from '../shell/glob.ts';
import { splitCommands } from '../shell/parse.ts';
import { isListed, rowFor, type Table } from '../table.ts';
import type { RunEffect } from '../trace/effect.ts';
import { readCommand, usualProgram, type Command, type Word } from './command.ts';

/** The forms of a git subcommand that only look. A rule against `git stash` does not mean `git stash list`. */
const QUESTIONS: Table<(words: readonly string[], flags: readonly string[]) => boolean> = {
  'stash worktree submodule remote': ([first = '']) => isListed('list show status get-url', first),
  'branch tag'(words, flags) {
    const has = (names: string) => flags.some((flag) => isListed(names, flag.replace(/=.*/, '')));
    const changes = has(
      '-d -D --delete -m -M --move -c -C --copy -u --set-upstream-to --unset-upstream --edit-description',
    );
    return (
      !changes &&
      (words.length === 0 || has('-l --list --contains --no-contains --merged --no-merged --points-at'))
    );
  },
  config(words, flags) {
    const changes =
      flags.some((flag) => /^(-e$|--(edit|unset|remove|rename))/.test(flag)) || words[0] === 'edit';
    const gets = flags.some((flag) => flag.startsWith('--get')) || words[0] === 'get';
    return gets || (words.length <= 1 && !changes);
  },
};
const INTERPRETERS = 'python node bash sh ruby php tsx';
const PIPE = /[^|]\|[^|]/;
const PLACEHOLDER = /<[\w .:/-]+>|\.\.\.$|…/g;

/** The first of `runs` that is the rule's command. A rule such as `curl | sh` needs a run for each of its parts. */
export function findCommand(
  ruleCommand: string,
  runs: readonly RunEffect[],
  counts: (run: RunEffect) => boolean = () => true,
): RunEffect | undefined {
  const candidates = runs.filter(({ argv }) => mayBeAmong(ruleCommand, [usualProgram(argv[0] ?? '')]));
  if (candidates.length === 0) return undefined;
  const found = partsOf(ruleCommand).map((words, index) => {
    const mustBePiped = index > 0 && PIPE.test(ruleCommand);
    return candidates.find((run) => (run.isPiped || !mustBePiped) && isRunOf(words, run) && counts(run));
  });
  return found.includes(undefined) ? undefined : found[0];
}

/** Stricter than `findCommand`: `uv run pytest` is not a bare `pytest`, and `pnpm test` is not `npm test`. */
export function isSpeltAs(ruleCommand: string, run: RunEffect): boolean {
  const [program = ''] = splitAssignments(ruleCommand.split(' ')).argv;
  return (
    programName(program) === programName(run.argv[0] ?? '') && findCommand(ruleCommand, [run]) !== undefined
  );
}

/** Spares reading each of hundreds of rules for every command. */
export function mayBeAmong(ruleCommand: string, programs: readonly string[]): boolean {
  const mayBe = (program: string) =>
    ruleCommand.includes(program) || (isListed(NODE_MANAGERS, program) && /npm|yarn|bun/.test(ruleCommand));
  return ruleCommand.includes('*') || programs.some(mayBe);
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
  const inner = startedBy(argv);
  return inner.length > 0 ? [argv, ...spellingsOf(inner)] : [argv];
}

function startedBy(argv: readonly string[]): readonly string[] {
  const [first = '', second = ''] = argv;
  const program = programName(first);
  if (isListed(INTERPRETERS, program)) {
    if (second === '-m') return argv.slice(2);
    const isScript = !isFlag(second) && /\.\w+$/.test(second);
    return isScript ? argv.slice(1) : [];
  }
  if (isListed(NODE_MANAGERS, program) && isListed('exec dlx x', second)) return argv.slice(2);
  if (isListed('pnpm yarn', program)) {
    const mayNameProgram = argv.length > 2 && second !== 'run' && readCommand(argv).words[0]?.text === 'run';
    return mayNameProgram ? argv.slice(1) : [];
  }
  const wrapped = unwrap(argv);
  return wrapped?.isRunner ? wrapped.argv : [];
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
  const values = [...rule.values, ...rule.words.filter(({ follows }) => follows)];
  return (
    !isIdle(rule, actual) &&
    [...rule.flags].every((flag) => actual.flags.has(flag) || (flag === '--' && hasLiteralOperand)) &&
    values.every((value) => hasValue(actual, value)) &&
    hasWordsInOrder(rule, actual)
  );
}

/** If the call has a word after the same long flag, that is the one. Otherwise any word will do. */
function hasValue({ values, words }: Command, wanted: Word): boolean {
  const all = [...values, ...words];
  const afterFlag = all.filter(({ follows }) => follows === wanted.follows && follows?.startsWith('--'));
  return (afterFlag.length > 0 ? afterFlag : all).map(({ text }) => text).some(wordTest(wanted.text));
}

function isIdle(rule: Command, actual: Command): boolean {
  const isAdded = (flag: string) => actual.flags.has(flag) && !rule.flags.has(flag);
  const isSwitchedOff = actual.values.some(({ text }) => text === 'none' || text === 'false');
  const isDryRun = (isAdded('--dry-run') || isAdded('--dryrun')) && !isSwitchedOff && rule.words.length > 0;
  const forbidsLooking = [...rule.flags].some((flag) => isListed('-a --all -l --list -r --get', flag));
  return isAdded('--help') || isDryRun || (rule.words.length === 1 && !forbidsLooking && isQuestion(actual));
}

function isQuestion({ program, words, flags }: Command): boolean {
  const [subcommand = '', ...rest] = words.map(({ text }) => text);
  return program === 'git' && rowFor(QUESTIONS, subcommand)?.(rest, [...flags]) === true;
}

function hasWordsInOrder(rule: Command, actual: Command): boolean {
  const wanted = rule.words.filter(({ follows }) => !follows).map(({ text }) => text);
  while (wanted.at(-1) === '*') wanted.pop();
  let at = 0;
  return wanted.every((text, index) => {
    const matches = wordTest(text);
    const isOperand = index >= actual.orderedWords || /[/.]/.test(text);
    if (isOperand) return actual.words.slice(at).some((word) => matches(word.text));
    while (actual.words[at]?.follows && !matches(actual.words[at]?.text ?? '')) at++;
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
