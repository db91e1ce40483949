// Programs that read files or their input and print some of it. Lists of paths flow through them.
import { isListed, type Table } from '../../table.ts';
import type { Process, Program } from '../../trace/process.ts';
import { concatenated, joinLines, linesOf, UNKNOWN, type Output } from '../../unknown.ts';
import { parseOptions, type Options } from '../options.ts';
import { interpretEscapes } from './printers.ts';

type Transform = (lines: string[], options: Options) => string[];

export const FILTERS: Table<Program> = {
  cat: (process) => ({ output: readAll(process, parseOptions(process.args).operands) }),
  head: filter('-n --lines -c --bytes', (lines, options) => lines.slice(0, Number(lineCount(options)))),
  tail: filter('-n --lines -c --bytes', (lines, options) => {
    const count = lineCount(options);
    return lines.slice(count.startsWith('+') ? Number(count) - 1 : -Number(count));
  }),
  tac: filter('-s', (lines) => lines.reverse()),
  sort: filter('-k -t -S -T -o --output', (lines, options) =>
    options.has('-r --reverse') ? lines.sort().reverse() : lines.sort(),
  ),
  uniq(process) {
    const [source = '-', target] = parseOptions(process.args, { valued: '-f -s -w' }).operands;
    const output = process.read(source);
    if (target !== undefined) process.write(target);
    return { output };
  },
  cut: filter('-d -f -c -b', (lines, options) => {
    const isByField = options.has('-f');
    const [, first, isOpen, last] = /^(\d+)(-(\d*))?$/.exec(options.value('-f -c -b') ?? '') ?? [];
    const [start, end] = [Number(first) - 1, isOpen ? Number(last) || undefined : Number(first)];
    const delimiter = isByField ? (options.value('-d') ?? '\t') : '';
    return lines.map((line) => (first ? line.split(delimiter).slice(start, end).join(delimiter) : UNKNOWN));
  }),
  'jq jaq gojq': jq,
  tr(process) {
    const [from = '', to = ''] = process.args.map(interpretEscapes);
    const input = process.read('-');
    return { output: () => (from.length === 1 && to.length === 1 ? input().replaceAll(from, to) : UNKNOWN) };
  },
};

/** The files in turn, or standard input when there are none. */
export function readAll(process: Process, paths: readonly string[]): Output {
  return concatenated((paths.length > 0 ? paths : ['-']).map((path) => process.read(path)));
}

/** Some of its flags take a name and then a value. */
function jq(process: Process): void {
  const rest: string[] = [];
  const { args } = process;
  for (let at = 0; at < args.length; at++) {
    const word = args[at] ?? '';
    if (isListed('--rawfile --slurpfile', word)) process.read(args[at + 2] ?? '');
    if (isListed('--arg --argjson --rawfile --slurpfile', word)) at += 2;
    else rest.push(word);
  }
  const options = parseOptions(rest, { valued: '--indent' });
  if (!options.has('--args --jsonargs'))
    readAll(process, options.operands.slice(options.has('-f --from-file') ? 0 : 1));
}

function filter(valued: string, transform: Transform): Program {
  return (process) => {
    // `-5` is short for `-n 5`.
    const args = process.args.map((word, at, all) =>
      all[at - 1] === '-n' ? word : word.replace(/^-(\d+)$/, '-n$1'),
    );
    const options = parseOptions(args, { valued });
    const input = readAll(process, options.operands);
    const separator = options.has('-z') ? '\0' : '\n';
    const output = () => {
      const lines = linesOf(input(), separator);
      // A line that starts with unknown text may stand for any number of lines.
      return lines.some((line) => line.startsWith(UNKNOWN))
        ? UNKNOWN
        : joinLines(transform(lines, options), separator);
    };
    for (const path of options.values('-o --output')) process.write(path, output);
    return { output };
  };
}

function lineCount(options: Options): string {
  return options.value('-n --lines') ?? '10';
}
