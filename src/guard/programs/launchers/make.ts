import { withinLength } from '../../limits.ts';
import { globMatcher } from '../../shell/glob.ts';
import { Process } from '../../trace/process.ts';
import { UNKNOWN } from '../../unknown.ts';
import { parseOptions } from '../options.ts';
import { readMakefile, type Target } from './makefile.ts';

export const MAKE_VALUED = '-C --directory -f --file -I -o -W';

const MAX_EXPANSION_DEPTH = 5;
/** `$$`, `$(NAME)`, `${NAME}`, a function call, or a name of one character. */
const REFERENCE = /\$\$|\$[({]((?:[^(){}]|\([^()]*\))*)[)}]|\$./g;

/** Follows the recipes of the goals and of their prerequisites. */
export function make(process: Process): void {
  const options = parseOptions(process.args, { valued: MAKE_VALUED });
  if (options.has('-n --dry-run --just-print -q -h --help -v') || process.isRepeated()) return;
  process.trace.hasBlindSpot = true;
  const task = process.in(options.value('-C --directory')).asTask();
  const { targets, variables } = readMakefile(task, options.value('-f --file'));
  const overrides = options.operands.filter((word) => word.includes('='));
  for (const [name = '', ...value] of overrides.map((word) => word.split('=')))
    variables.set(name, value.join('='));
  const named = options.operands.filter((word) => !word.includes('=') && !/^\d+$/.test(word));
  const firstTarget = [...targets.keys()].filter((name) => !/^\.|%/.test(name)).slice(0, 1);
  const goals = new Set(named.length > 0 ? named : firstTarget);
  for (const goal of goals) {
    const { prerequisites = [], recipe = [] } = targets.get(goal) ?? byPattern(targets, goal) ?? {};
    for (const name of expand(prerequisites.join(' '), variables).split(/\s+/))
      if (targets.has(name)) goals.add(name);
    if (!named.includes(goal)) process.child(['make', goal, ...overrides]).recordRun();
    for (const line of recipe) task.shell(commandOf(expand(line, variables)));
  }
}

/** `deploy-%` serves `deploy-web`. A bare `%` catches everything, and is no task. */
function byPattern(targets: ReadonlyMap<string, Target>, goal: string): Target | undefined {
  const fits = (name: string) =>
    name.length > 1 && name.includes('%') && globMatcher(name.replace('%', '*'))(goal);
  return [...targets].find(([name]) => fits(name))?.[1];
}

function commandOf(line: string): string {
  return line.replace(/^[\s@+-]+/, '').replaceAll('$$', '$');
}

/** `$$` is left for the caller, since it must be undone only once. */
function expand(text: string, variables: ReadonlyMap<string, string>, depth = 0): string {
  return text.replace(REFERENCE, (whole, name?: string) => {
    const value = variables.get(name ?? '');
    if (whole === '$$') return whole;
    return value === undefined || depth === MAX_EXPANSION_DEPTH
      ? UNKNOWN
      : withinLength(expand(value, variables, depth + 1));
  });
}
