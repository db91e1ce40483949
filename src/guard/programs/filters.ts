// Programs that read files or their input and print some of it. Lists of paths flow through them.
import { withinLength } from '../limits.ts';
import type { Process, Program } from '../trace/process.ts';
import { isKnown, joinLines, linesOf, UNKNOWN, type Output } from '../unknown.ts';
import { parseOptions, type Options } from './options.ts';
import { unescape } from './printers.ts';
import type { Table } from './table.ts';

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
    const column = /^(\d+)-$/.exec(options.value('-c -b') ?? '')?.[1];
    if (column) return lines.map((line) => line.slice(Number(column) - 1));
    const field = Number(options.value('-f'));
    return lines.map((line) => line.split(options.value('-d') ?? '\t')[field - 1] ?? UNKNOWN);
  }),
  tr(process) {
    const [from = '', to = ''] = process.args.map(unescape);
    const input = process.read('-');
    return { output: () => (from.length === 1 && to.length === 1 ? input().replaceAll(from, to) : UNKNOWN) };
  },
};

/** The files in turn, or standard input when there are none. */
export function readAll(process: Process, paths: readonly string[]): Output {
  const contents = (paths.length > 0 ? paths : ['-']).map((path) => process.read(path));
  return () => contents.reduce((text, content) => withinLength(text + content()), '');
}

function filter(valued: string, transform: Transform): Program {
  return (process) => {
    const options = parseOptions(
      process.args.map((word) => word.replace(/^-(\d+)$/, '-n$1')),
      { valued },
    );
    const input = readAll(process, options.operands);
    const separator = options.has('-z') ? '\0' : '\n';
    const output = () =>
      isKnown(input()) ? joinLines(transform(linesOf(input(), separator), options), separator) : UNKNOWN;
    for (const path of options.values('-o --output')) process.write(path, output);
    return { output };
  };
}

function lineCount(options: Options): string {
  return options.value('-n --lines') ?? '10';
}
