// Programs that start the command which follows their own options.
import { isListed, rowFor, type Table } from '../../table.ts';
import { Options, parseOptions, type Syntax } from '../options.ts';
import { programName } from '../program-name.ts';

interface Wrapper extends Syntax {
  /** It starts a command only under one of these. */
  subcommands?: readonly string[];
  /** Operands of its own, before the command. */
  skips?: number;
  /** Flags that name the directory in which the command runs. */
  directory?: string;
  /** Flags whose value is a shell script. */
  script?: string;
  /** The words of the command are handed to a shell as one script. */
  joinsWords?: boolean;
  /** Flags whose value is a file that it reads. */
  reads?: string;
  /** The command follows one of these words, whatever stands before. */
  after?: string;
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
  'dotenv env-cmd': { valued: '-e -f -c -v', reads: '-e -f' },
  'doppler op infisical dotenvx devbox': {
    subcommands: ['run'],
    valued: '-f -c -p --env-file',
    reads: '-f --env-file',
  },
  'strace ltrace': { valued: '-o -e -p -s' },
  'xvfb-run': { valued: '-s -n' },
  su: { valued: '-c --command -s', skips: 1, script: '-c --command' },
  script: { valued: '-c --command', script: '-c --command' },
  'nix-shell': { after: '--run --command', joinsWords: true },
  watch: { valued: '-n --interval', joinsWords: true },
  tmux: {
    subcommands: ['new', 'new-session', 'new-window'],
    valued: '-s -n -t -c',
    directory: '-c',
    joinsWords: true,
  },
  nix: { subcommands: ['develop', 'shell'], after: '-c --command' },
  'mise rtx fnm': { subcommands: ['exec', 'x'], after: '--', isRunner: true },
  'aws-vault direnv': { subcommands: ['exec'], skips: 1 },
  'asdf rbenv pyenv': { subcommands: ['exec'], isRunner: true },
  'npx pnpx bunx': { valued: '-p --package -c --call -w --workspace', script: '-c --call', isRunner: true },
  bundle: { subcommands: ['exec'], isRunner: true },
  uv: {
    ...PYTHON_RUNNER,
    valued: '--with -p --python --project --directory --package --extra --group --env-file',
    directory: '--directory',
    reads: '--env-file',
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
  reads: string[];
  isRunner: boolean;
}

/** Undefined unless `argv` is a wrapper that starts something. */
export function unwrap([program = '', ...args]: readonly string[]): Wrapped | undefined {
  const wrapper = rowFor(WRAPPERS, programName(program));
  if (!wrapper) return undefined;
  const layers = ownLayers(wrapper, args);
  if (wrapper.subcommands && !wrapper.subcommands.includes(layers[0]?.operands[0] ?? '')) return undefined;
  if (layers.some((options) => options.has(wrapper.idle))) return undefined;
  const valuesOf = (names?: string) => layers.flatMap((options) => options.values(names));

  const marker = args.findIndex((word) => isListed(wrapper.after, word));
  const rest = marker < 0 ? (layers.at(-1)?.operands ?? []) : args.slice(marker + 1);
  return {
    // For `env`, a lone dash is a flag.
    ...splitAssignments(rest.slice(rest[0] === '-' ? 1 : 0)),
    directory: valuesOf(wrapper.directory).at(-1),
    script: wrapper.joinsWords ? '' : valuesOf(wrapper.script).at(-1),
    reads: valuesOf(wrapper.reads),
    isRunner: wrapper.isRunner ?? false,
  };
}

/** The wrapper's flags before and after each word of its own. The last layer's operands are the command. */
function ownLayers(wrapper: Wrapper, args: readonly string[]): Options[] {
  const ownWords = (wrapper.subcommands ? 1 : 0) + (wrapper.skips ?? 0);
  const layers: Options[] = [];
  for (let rest = args; layers.length <= ownWords; rest = layers.at(-1)?.operands.slice(1) ?? [])
    layers.push(parseOptions(rest, { ...wrapper, stopAtOperand: true }));
  return layers;
}

export function splitAssignments(words: readonly string[]): { assignments: string[]; argv: string[] } {
  const found = words.findIndex((word) => !/^\w+=/.test(word));
  const start = found < 0 ? words.length : found;
  return { assignments: words.slice(0, start), argv: words.slice(start) };
}
