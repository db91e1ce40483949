import { nameOf } from '../../../model/repo-path.ts';
import type { Table } from '../../table.ts';
import { Input } from '../../trace/input.ts';
import { outputOfAll, type Outcome, type Process, type Program, type Result } from '../../trace/process.ts';
import { isKnown, linesOf, NO_OUTPUT } from '../../unknown.ts';
import { parseOptions, type Options } from '../options.ts';

/** A longer script does too much to be said to plainly run anything. */
const MAX_FOLLOWED_SCRIPT = 20_000;

export const SHELLS: Table<Program> = {
  'bash sh zsh dash ksh ash'(process) {
    const options = parseOptions(process.args, { valued: '-o -O --rcfile', stopAtOperand: true });
    const [first, ...rest] = options.operands;
    if (options.has('-n')) return undefined;
    if (options.has('-c')) return process.shell(first ?? '', rest);
    if (first === undefined || first === '-' || options.has('-s')) {
      const script = process.read('-')();
      return process.with({ stdin: new Input(NO_OUTPUT) }).shell(script, ['sh', ...options.operands]);
    }
    process.child(options.operands).recordRun();
    return runScriptFile(process, options.operands);
  },
  'pwsh powershell'(process) {
    const at = process.args.findIndex((word) => /^-c(om\w*)?$/i.test(word));
    return at < 0
      ? undefined
      : process.trace.engine.powershell(process, process.args.slice(at + 1).join(' '));
  },
  cmd(process) {
    const at = process.args.findIndex((word) => /^\/+[ck]$/i.test(word));
    // cmd's file commands are also PowerShell's aliases; only the switches differ.
    const script = process.args
      .slice(at + 1)
      .join(' ')
      .replace(/ \/s\b/gi, ' -Recurse')
      .replace(/ \/[a-z](?= |$)/gi, '');
    return at < 0 ? undefined : process.trace.engine.powershell(process, script);
  },
  'xargs parallel': xargs,
};

/** A script that this call wrote is the agent's own doing. One that was already there is a task of the repository. */
export function runScriptFile(process: Process, argv: readonly string[]): Outcome {
  const [path = ''] = argv;
  const script = process.peek(path)();
  if (process.trace.files.isWritten(process.resolve(path))) return process.shell(script, argv);
  process.trace.hasBlindSpot = true;
  const isUnderWay = process.state.via.slice(0, -1).some((outer) => outer.includes(path));
  if (isKnown(script) && script.length <= MAX_FOLLOWED_SCRIPT && !isUnderWay)
    process.asTask().shell(script, argv);
  return undefined;
}

function xargs(process: Process): Result {
  const valued = '-I -J -n -L -P -j -d -a -s -E --max-args --max-procs --delimiter --arg-file';
  const options = parseOptions(process.args, { valued, attached: '-i', stopAtOperand: true });
  const inline = options.operands.indexOf(':::');
  const command = inline < 0 ? options.operands : options.operands.slice(0, inline);
  const implied =
    options.has('-i --replace') || command.some((word) => word.includes('{}')) ? '{}' : undefined;
  const placeholder = options.value('-I -J -i --replace') ?? implied;
  const input = process.read(options.value('-a --arg-file') ?? '-');
  const items =
    inline < 0 ? itemsOf(input(), options, placeholder !== undefined) : options.operands.slice(inline + 1);
  const size = Number(options.value('-n --max-args -L')) || items.length;
  const commands = placeholder
    ? items.map((item) => command.map((word) => fillIn(word, placeholder, item)))
    : batchesOf(items, size).map((batch) => [...(command.length > 0 ? command : ['echo']), ...batch]);
  const results = commands.map((argv) => process.exec(argv, { stdin: new Input(NO_OUTPUT) }));
  return { output: outputOfAll(results) };
}

/** GNU parallel also has `{.}` for the path without its extension, and `{/}` for the name. */
function fillIn(word: string, placeholder: string, item: string): string {
  return word
    .replaceAll('{.}', () => item.replace(/\.\w+$/, ''))
    .replaceAll('{/}', () => nameOf(item))
    .replaceAll(placeholder, () => item);
}

function itemsOf(input: string, options: Options, byLine: boolean): string[] {
  if (options.has('-0 --null')) return linesOf(input, '\0');
  return (byLine || options.has('-d --delimiter') ? input.split('\n') : input.split(/\s+/)).filter(Boolean);
}

function batchesOf(items: readonly string[], size: number): string[][] {
  const count = items.length > 0 && size >= 1 ? Math.ceil(items.length / size) : 0;
  return Array.from({ length: count }, (_, index) => items.slice(index * size, (index + 1) * size));
}
