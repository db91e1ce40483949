// Programs that start the command which follows their own options.
import { parseOptions, type Syntax } from './options.ts';
import { programName, rowFor, type Table } from './table.ts';

interface Wrapper extends Syntax {
  /** It starts a command only under one of these. */
  subcommands?: readonly string[];
  /** Operands of its own, before the command. */
  skips?: number;
  /** Flags that name the directory in which the command runs. */
  directory?: string;
  /** Flags whose value is a shell script. */
  script?: string;
  /** Flags with which it starts nothing. */
  idle?: string;
  /** It only finds the program, so a rule that mentions it means the program however that is started. */
  isRunner?: boolean;
}

const PYTHON_RUNNER = { subcommands: ['run'], isRunner: true };

const WRAPPERS: Table<Wrapper> = {
  env: { valued: '-u --unset -C --chdir -S', directory: '-C --chdir', script: '-S' },
  'sudo doas': { valued: '-u --user -g --group -p -C -D --chdir', directory: '-D --chdir', idle: '-l -v' },
  'timeout gtimeout': { valued: '-s --signal -k --kill-after', skips: 1 },
  'nice ionice': { valued: '-n -c --adjustment' },
  'nohup setsid chronic unbuffer caffeinate busybox cross-env corepack shx winpty': {},
  time: { valued: '-f -o' },
  exec: { valued: '-a' },
  command: { idle: '-v -V' },
  stdbuf: { valued: '-i -o -e' },
  flock: { valued: '-w -E -c', skips: 1, script: '-c' },
  'dotenv env-cmd': { valued: '-e -f -c -v' },
  'doppler op infisical dotenvx': { subcommands: ['run'], valued: '-f -c -p' },
  'aws-vault direnv': { subcommands: ['exec'], skips: 1 },
  'asdf rbenv pyenv': { subcommands: ['exec'], isRunner: true },
  'npx pnpx bunx': { valued: '-p --package -c --call -w --workspace', script: '-c --call', isRunner: true },
  bundle: { subcommands: ['exec'], isRunner: true },
  uv: {
    ...PYTHON_RUNNER,
    valued: '--with -p --python --project --directory --package --extra --group --env-file',
    directory: '--directory',
  },
  uvx: { valued: '--from --with -p --python', isRunner: true },
  'poetry pipenv pdm hatch rye pipx pixi': { ...PYTHON_RUNNER, valued: '-C --directory -P --spec' },
  'conda mamba micromamba': { ...PYTHON_RUNNER, valued: '-n --name -p --prefix' },
};

export interface Wrapped {
  argv: string[];
  assignments: string[];
  directory?: string;
  script?: string;
  isRunner: boolean;
}

/** Undefined unless `argv` is a wrapper that starts something. */
export function unwrap([program = '', ...args]: readonly string[]): Wrapped | undefined {
  const wrapper = rowFor(WRAPPERS, programName(program));
  if (!wrapper) return undefined;
  const layers = [parseOptions(args, { ...wrapper, stopAtOperand: true })];
  const ownWords = (wrapper.subcommands ? 1 : 0) + (wrapper.skips ?? 0);
  let rest = layers[0]?.operands ?? [];
  if (wrapper.subcommands && !wrapper.subcommands.includes(rest[0] ?? '')) return undefined;
  for (let word = 0; word < ownWords; word++) {
    const options = parseOptions(rest.slice(1), { ...wrapper, stopAtOperand: true });
    layers.push(options);
    rest = options.operands;
  }
  if (layers.some((options) => options.has(wrapper.idle))) return undefined;
  const valueOf = (names?: string) => layers.flatMap((options) => options.values(names)).at(-1);
  return {
    ...splitAssignments(rest),
    directory: valueOf(wrapper.directory),
    script: valueOf(wrapper.script),
    isRunner: wrapper.isRunner ?? false,
  };
}

export function splitAssignments(words: readonly string[]): { assignments: string[]; argv: string[] } {
  const found = words.findIndex((word) => !/^\w+=/.test(word));
  const start = found < 0 ? words.length : found;
  return { assignments: words.slice(0, start), argv: words.slice(start) };
}
