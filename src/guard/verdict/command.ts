// A command line in one spelling, so that a rule and a call can be compared.
import { GLOBAL_VALUED, syntaxOf } from '../programs/git/subcommand.ts';
import { MAKE_VALUED } from '../programs/make.ts';
import { managerValuedFlags, NODE_MANAGERS, readManagerCall } from '../programs/node-packages.ts';
import { flagsIn, isFlag, isListed, parseOptions, type Options, type Syntax } from '../programs/options.ts';
import { programName, rowFor, type Table } from '../programs/table.ts';

export interface Command {
  program: string;
  /** Subcommands and operands, in order. `mayBeValue` words follow a flag that the guard does not know. */
  words: { text: string; mayBeValue?: boolean }[];
  flags: Set<string>;
  /** Values of flags, and `NAME=value` words. */
  values: string[];
  /** From this many words on, their order is free. */
  orderedWords: number;
}

const SAME_PROGRAM: Partial<Record<string, readonly string[]>> = {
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
  return SAME_PROGRAM[name]?.[0] ?? name;
}

/** `pushedBranches` stand in for the refspecs of `git push`. */
export function readCommand(
  [first = '', ...rest]: readonly string[],
  pushedBranches?: () => readonly string[],
): Command {
  const [program = programName(first), ...implied] = Object.hasOwn(SAME_PROGRAM, programName(first))
    ? (SAME_PROGRAM[programName(first)] ?? [])
    : [];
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
  const { subcommand, rest, options } = readManagerCall(manager, args);
  const { operands } = parseOptions(rest, { valued: managerValuedFlags(manager) });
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
  let mayBeValue = false;
  for (const word of args) {
    if (!isFlag(word)) command.words.push({ text: word, mayBeValue });
    const flags = isFlag(word) ? flagsIn(word.replace(/^-(?=[a-z-]{4}|.*=)(?!-)/, '--'), {}) : [];
    addFlags(command, program, flags);
    mayBeValue = flags.length > 0 && word !== '--' && !word.includes('=');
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

function addFlags(command: Command, key: string, flags: Options['flags']): void {
  const synonyms = rowFor(SYNONYMS, key);
  for (const { name, value } of flags) {
    for (const usual of (synonyms?.[name] ?? name).split(' ')) command.flags.add(usual);
    if (value !== undefined) command.values.push(value);
  }
}
