// Programs whose output often becomes a path, a script or a file's content.
import { posix } from 'node:path';
import { withinLength } from '../../limits.ts';
import { countFromTo } from '../../shell/braces.ts';
import type { Table } from '../../table.ts';
import type { Process, Program } from '../../trace/process.ts';
import { isKnown, joinLines, UNKNOWN } from '../../unknown.ts';
import { pathIn } from '../../world/paths.ts';
import { Options, parseOptions } from '../options.ts';

const ESCAPES: Partial<Record<string, string>> = { n: '\n', t: '\t', r: '\r', '0': '\0', '\\': '\\' };
const CONVERSION = /%[-+ #\d.]*[a-z%]/gi;

export const PRINTERS: Table<Program> = {
  echo: printing(({ args }) => {
    const flags = /^-[neE]+$/.test(args[0] ?? '') ? (args[0] ?? '') : '';
    const text = args.slice(flags ? 1 : 0).join(' ');
    return (flags.includes('e') ? interpretEscapes(text) : text) + (flags.includes('n') ? '' : '\n');
  }),
  printf: printing(({ args }) => format(args[0] === '--' ? args.slice(1) : args)),
  pwd: printing((process) => `${process.state.cwd}\n`),
  basename: printing(
    ({ args: [path = '', suffix] }) => `${path.startsWith('-') ? UNKNOWN : posix.basename(path, suffix)}\n`,
  ),
  dirname: perOperand((path) => (path.startsWith(UNKNOWN) ? UNKNOWN : posix.dirname(path))),
  'realpath readlink': perOperand((path, process) => process.resolve(path)),
  seq: printing(({ args }) => {
    const [first = NaN, last = NaN] = (args.length === 1 ? ['1', ...args] : args).map(Number);
    return args.length <= 2 && first <= last ? joinLines(countFromTo(first, last)) : UNKNOWN;
  }),
  mktemp(process) {
    const options = parseOptions(process.args, { valued: '-p' });
    const [template] = options.operands;
    const isHere = template !== undefined && !options.has('-t --tmpdir');
    const directory = options.value('-p --tmpdir') ?? (isHere ? posix.dirname(template) : '/tmp');
    const path = process.resolve(`${directory}/${process.trace.effects.size}-${UNKNOWN}`);
    if (!options.has('-u --dry-run')) process.record({ type: 'create', path });
    if (options.has('-d --directory')) process.trace.files.makeDirectory(path);
    return { output: () => `${path}\n` };
  },
  ls: printing(list),
  // Where a program is installed is not known, but its name is.
  'which command': perOperand((program) => `${UNKNOWN}/${program}`),
  'date sleep type stat file du df tree uname whoami id printenv hostname clear': () => undefined,
};

function printing(print: (process: Process) => string): Program {
  return (process) => ({ output: () => print(process) });
}

function perOperand(print: (operand: string, process: Process) => string): Program {
  return printing((process) =>
    joinLines(parseOptions(process.args).operands.map((operand) => print(operand, process))),
  );
}

export function interpretEscapes(text: string): string {
  return text.replace(/\\(.)/g, (whole, letter: string) => ESCAPES[letter] ?? whole);
}

/** The template is used again until the values run out. */
function format([template = '', ...values]: readonly string[]): string {
  let text = '';
  let used = 0;
  const convert = (conversion: string) => {
    if (conversion === '%%') return '%';
    const value = values[used++] ?? '';
    const width = /^%0(\d)d$/.exec(conversion)?.[1];
    if (width) return value.padStart(Number(width), '0');
    return /^%[sdb]$/.test(conversion) ? value : UNKNOWN;
  };
  do text = withinLength(text + interpretEscapes(template).replace(CONVERSION, convert));
  while (used > 0 && used < values.length);
  return text;
}

function list(process: Process): string {
  const options = parseOptions(process.args);
  if (options.has('-l -R -S') || !process.filesCount) return UNKNOWN;
  const operands = options.operands.length > 0 ? options.operands : ['.'];
  const files = operands.flatMap((operand) => listOperand(process, operand, options));
  const timeOf = ({ path }: Listed) => process.trace.files.details(process.resolve(path)).modified ?? 0;
  files.sort((a, b) => (a.shown < b.shown ? -1 : 1));
  // Among files of one age the newest is taken to be the last by name, as it is among migrations.
  if (options.has('-t')) files.reverse().sort((a, b) => timeOf(b) - timeOf(a));
  if (options.has('-r')) files.reverse();
  return joinLines(files.map(({ shown }) => shown));
}

interface Listed {
  shown: string;
  path: string;
}

function listOperand(process: Process, operand: string, options: Options): Listed[] {
  if (!isKnown(operand)) return [{ shown: UNKNOWN, path: UNKNOWN }];
  const kind = process.kind(operand);
  if (kind !== 'directory' || options.has('-d')) return kind ? [{ shown: operand, path: operand }] : [];
  const files = [...process.trace.files.entries(process.resolve(operand)).keys()]
    .filter((name) => options.has('-a -A') || !name.startsWith('.'))
    .map((name) => ({ shown: name, path: pathIn(operand, name) }));
  for (const { path } of files) process.trace.discovered.add(path);
  return files;
}
