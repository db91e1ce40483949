import { isListed } from '../../table.ts';
import { parseOptions } from '../options.ts';

/** fd's common options, in find's words. */
export function asFindArguments(args: readonly string[]): string[] {
  const execAt = args.findIndex((word) => isListed('-x -X --exec --exec-batch', word));
  const valued = '-e --extension -t --type -d --max-depth -E --exclude';
  const options = parseOptions(execAt < 0 ? args : args.slice(0, execAt), { valued });
  const [pattern = '', ...starts] = options.operands;
  const skipped = [...options.values('-E --exclude'), ...(options.has('-H --hidden -u') ? [] : ['.*'])];
  const extensions = options.values('-e --extension');
  const print = options.has('-0 --print0') ? '-print0' : '-print';
  return [
    options.has('-L --follow') ? ['-L'] : [],
    starts,
    ['-mindepth', '1', '-maxdepth', options.value('-d --max-depth') ?? 'Infinity'],
    skipped.flatMap((name) => ['-name', name, '-prune', '-o']),
    options.has('-g --glob') ? ['-name', pattern] : ['-regex', anywhereInName(pattern)],
    extensions.length > 0 ? ['-regex', `.*[.](${extensions.join('|')})`] : [],
    options.values('-t --type').flatMap((type) => ['-type', type.charAt(0)]),
    execAt < 0 ? [print] : asExec(args.slice(execAt + 1)),
  ].flat();
}

function anywhereInName(pattern: string): string {
  const before = pattern.startsWith('^') ? '' : '[^/]*';
  const after = pattern.endsWith('$') ? '' : '[^/]*';
  return `.*/${before}(${pattern.replace(/^\^|\$$/g, '')})${after}`;
}

function asExec(words: readonly string[]): string[] {
  const command = words.filter((word) => word !== ';');
  return ['-exec', ...command, ...(command.join('').includes('{}') ? [] : ['{}']), ';'];
}
