import { Process } from '../../trace/process.ts';
import { isKnown, UNKNOWN } from '../../unknown.ts';
import { parseOptions } from '../options.ts';

const JUSTFILES = ['justfile', 'Justfile', '.justfile'];
/** `name parameters: dependencies`, and the indented lines below it. */
const RECIPE = /^@?([\w-]+)[^:\n]*:(?!=)(.*)\n((?:[ \t].*\n|\n)*)/gm;

/** Follows the named recipe and those that it depends on. Further words may be its arguments, so they are left. */
export function just(process: Process): void {
  const options = parseOptions(process.args, { valued: '-f --justfile -d', stopAtOperand: true });
  if (options.has('-n --dry-run -l --list -s --show --summary') || process.isRepeated()) return;
  process.trace.hasBlindSpot = true;
  const task = process.nearest(JUSTFILES).asTask();
  const files = [...options.values('-f --justfile'), ...JUSTFILES];
  const text = files.map((file) => task.peek(file)()).find(isKnown) ?? '';
  const recipes = [...`${text.replaceAll('\r\n', '\n')}\n`.matchAll(RECIPE)];
  const goals = new Set([options.operands.find((word) => !word.includes('=')) ?? recipes[0]?.[1]]);
  for (const goal of goals) {
    const [, , dependencies = '', body = ''] = recipes.find(([, name]) => name === goal) ?? [];
    for (const name of dependencies.replace(/#.*|".*?"/g, '').match(/[\w-]+/g) ?? []) goals.add(name);
    const isForAnotherLanguage = /^\s*#!(?!.*sh\b)/.test(body);
    if (!isForAnotherLanguage) task.shell(body.replace(/\{\{.*?\}\}/g, UNKNOWN).replace(/^\s*[@-]*/gm, ''));
  }
}
