// A command line in one spelling, so that a rule and a call can be compared.
import { GLOBAL_VALUED, syntaxOf } from '../programs/git/subcommand.ts';
import { MAKE_VALUED } from '../programs/launchers/make.ts';
import { flagsIn, isFlag, parseOptions, type Options, type Syntax } from '../programs/options.ts';
import { NODE_MANAGERS, readManagerCall } from '../programs/packages/node-managers.ts';
import { programName } from '../programs/program-name.ts';
import { isListed, rowFor, type Table } from '../table.ts';

export interface Word {
  text: string;
  /** The flag that it belongs to. Among operands, a flag that the guard does not know, so it may not. */
  follows?: string;
}

export interface Command {
  program: string;
  /** Subcommands and operands, in order. */
  words: Word[];
  flags: Set<string>;
  values: Word[];
  /** From this many words on, their order is free. */
  orderedWords: number;
}

const SAME_PROGRAM: Table<readonly string[]> = {
  'docker-compose': ['docker', 'compose'],
  gradlew: ['gradle'],
  mvnw: ['mvn'],
  gmake: ['make'],
};

/** Programs that take any number of tasks or files. */
const UNORDERED: Table<Syntax> = {
  make: { valued: MAKE_VALUED },
  'rake rails rm': {},
  'gradle mvn': { valued: '-x -p -f', singleDash: true },
};

/** By program, or program and subcommand. A flag stands for those that it maps to. */
const SYNONYMS: Table<Partial<Record<string, string>>> = {
  'git-push': {
    '-f': '--force',
    '--mirror': '--mirror --force',
    '-d': '--delete',
    '-n': '--dry-run',
    '-u': '--set-upstream',
  },
  'git-commit': { '-n': '--no-verify', '-a': '--all', '-m': '--message', '-s': '--signoff' },
  'git-add': { '-A': '--all', '-f': '--force', '-u': '--update', '-n': '--dry-run' },
  'git-branch git-tag': { '-D': '--delete --force', '-d': '--delete', '-f': '--force', '-l': '--list' },
  'git-clean git-rm': { '-f': '--force', '-n': '--dry-run' },
  'git-checkout git-switch git-rebase git-worktree': { '-f': '--force', '-i': '--interactive' },
  rm: { '-r': '--recursive', '-R': '--recursive', '-f': '--force' },
  [NODE_MANAGERS]: { '-g': '--global', '-D': '--save-dev', '--dev': '--save-dev', '-f': '--force' },
  docker: { '-v': '--volumes', '-a': '--all' },
  'kubectl helm': { '-n': '--namespace', '-A': '--all-namespaces' },
  make: { '-n': '--dry-run', '--just-print': '--dry-run' },
  'jest vitest': { '-u': '--update', '--updateSnapshot': '--update' },
};

/** The program's name in its usual spelling. */
export function usualProgram(word: string): string {
  const name = programName(word);
  return rowFor(SAME_PROGRAM, name)?.[0] ?? name;
}

/** `pushedBranches` stand in for the refspecs of `git push`. */
export function readCommand(
  [first = '', ...rest]: readonly string[],
  pushedBranches?: () => readonly string[],
): Command {
  const [program = programName(first), ...implied] = rowFor(SAME_PROGRAM, programName(first)) ?? [];
  const args = [...implied, ...rest];
  if (program === 'git') return readGit(args, pushedBranches);
  if (isListed(NODE_MANAGERS, program)) return readManager(program, args);
  const syntax = rowFor(UNORDERED, program);
  if (!syntax) return readUnknown(program, args);
  const options = parseOptions(args, syntax);
  return commandOf(program, program, options.operands, options, 0);
}

function readGit(args: readonly string[], pushedBranches?: () => readonly string[]): Command {
  const global = parseOptions(args, { valued: GLOBAL_VALUED, stopAtOperand: true });
  const [subcommand = '', ...rest] = global.operands;
  const options = parseOptions(rest, syntaxOf(subcommand));
  const [remote = 'origin', ...refspecs] = options.operands;
  const isPush = subcommand === 'push';
  const operands = isPush && pushedBranches ? [remote, ...refspecs, ...pushedBranches()] : options.operands;
  const command = commandOf(
    'git',
    `git-${subcommand}`,
    [subcommand, ...operands].filter(Boolean),
    options,
    1,
  );
  if (isPush && refspecs.some((refspec) => refspec.startsWith('+'))) command.flags.add('--force');
  if (isPush && refspecs.some((refspec) => refspec.startsWith(':'))) command.flags.add('--delete');
  if (global.values('-c').some((setting) => /^core\.hookspath=/i.test(setting)))
    command.flags.add('--no-verify');
  if (options.separatorAt !== undefined) command.flags.add('--');
  return command;
}

function readManager(manager: string, args: readonly string[]): Command {
  const { subcommand, operands, options } = readManagerCall(manager, args);
  const command = commandOf(
    manager,
    manager,
    [subcommand, ...operands].filter(Boolean),
    options,
    subcommand === 'run' ? 2 : 1,
  );
  for (const word of operands.filter(isFlag)) command.flags.add(word.replace(/=.*/s, ''));
  return command;
}

/** A short run of letters is taken for several flags, as in `-rf`; a long one for one, as in `-auto-approve`. */
function readUnknown(program: string, args: readonly string[]): Command {
  const command: Command = { program, words: [], flags: new Set(), values: [], orderedWords: Infinity };
  let follows: string | undefined;
  for (const word of args) {
    if (!isFlag(word)) command.words.push({ text: word, follows });
    const flags = isFlag(word) ? flagsIn(word.replace(/^-(?=[a-z-]{4}|.*=)(?!-)/, '--'), {}) : [];
    const last = addFlags(command, program, flags);
    follows = word === '--' || word.includes('=') ? undefined : last;
  }
  return command;
}

function commandOf(
  program: string,
  key: string,
  words: readonly string[],
  options: Options,
  orderedWords: number,
): Command {
  const command: Command = {
    program,
    words: words.map((text) => ({ text })),
    flags: new Set(),
    values: [],
    orderedWords,
  };
  addFlags(command, key, options.flags);
  return command;
}

/** Returns the last one, in its usual spelling. */
function addFlags(command: Command, key: string, flags: Options['flags']): string | undefined {
  const synonyms = rowFor(SYNONYMS, key);
  let usual: string | undefined;
  for (const { name, value } of flags) {
    usual = synonyms?.[name] ?? name;
    if (usual.startsWith('--no-')) command.flags.delete(usual.replace('no-', ''));
    for (const flag of usual.split(' ')) command.flags.add(flag);
    if (value !== undefined) command.values.push({ text: value, follows: usual });
  }
  return usual;
}
