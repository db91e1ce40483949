import { cached } from '../lazy.ts';
import type { Process } from '../trace/process.ts';
import { isKnown, UNKNOWN } from '../unknown.ts';
import { parseOptions } from './options.ts';

export const MAKE_VALUED = '-C --directory -f --file -I -o -W';

const MAX_EXPANSION_DEPTH = 5;

interface Target {
  prerequisites: string[];
  recipe: string[];
}

interface Makefile {
  targets: Map<string, Target>;
  variables: Map<string, string>;
}

/** Follows the recipes of the goals and of their prerequisites. */
export function make(process: Process): void {
  const options = parseOptions(process.args, { valued: MAKE_VALUED });
  if (options.has('-n --dry-run --just-print -q -h --help -v')) return;
  process.trace.hasBlindSpot = true;
  const task = process.in(options.value('-C --directory')).asTask();
  const names = [options.value('-f --file') ?? 'GNUmakefile', 'Makefile', 'makefile'];
  const text = names.map((name) => task.peek(name)()).find(isKnown) ?? '';
  const { targets, variables } = readMakefile(text);
  const overrides = options.operands.filter((word) => word.includes('='));
  for (const [name = '', ...value] of overrides.map((word) => word.split('=')))
    variables.set(name, value.join('='));
  const named = options.operands.filter((word) => !word.includes('=') && !/^\d+$/.test(word));
  const goals = new Set(
    named.length > 0 ? named : [...targets.keys()].filter((name) => !/^\.|%/.test(name)).slice(0, 1),
  );
  const { argv, via } = process.state;
  if (via.some((outer) => outer.join(' ') === argv.join(' '))) return;
  for (const goal of goals) {
    const { prerequisites = [], recipe = [] } = targets.get(goal) ?? {};
    for (const name of expand(prerequisites.join(' '), variables).split(/\s+/))
      if (targets.has(name)) goals.add(name);
    if (goal !== named[0] && !process.args.includes(goal))
      process.child(['make', goal, ...overrides]).recordRun();
    for (const line of recipe)
      task.shell(
        expand(line, variables)
          .replace(/^[\s@+-]+/, '')
          .replaceAll('$$', '$'),
      );
  }
}

/** Recipe lines inside `ifeq` and the like are left out: they are not plainly run. */
function readMakefile(text: string): Makefile {
  const makefile: Makefile = { targets: new Map(), variables: new Map([['MAKE', 'make']]) };
  let current: Target[] = [];
  let conditions = 0;
  for (const line of text.replace(/\\\r?\n\s*/g, ' ').split(/\r?\n/)) {
    const [, variable, value = ''] = /^(?:export +)?(\w+) *[:?]*= *(.*)/.exec(line) ?? [];
    const [, names, prerequisites = '', inline] =
      /^([^\s#:=][^#:=]*)::?(?!=)([^#;]*)(?:;(.*))?/.exec(line) ?? [];
    if (line.startsWith('\t')) for (const target of conditions === 0 ? current : []) target.recipe.push(line);
    else if (/^ *ifn?(eq|def)\b/.test(line)) conditions++;
    else if (/^ *endif\b/.test(line)) conditions--;
    else if (variable !== undefined) makefile.variables.set(variable, value);
    else if (names !== undefined) {
      current = names
        .trim()
        .split(/\s+/)
        .map((name) => cached(makefile.targets, name, () => ({ prerequisites: [], recipe: [] })));
      for (const target of current) {
        target.prerequisites.push(prerequisites);
        if (inline) target.recipe.push(inline);
      }
    }
  }
  return makefile;
}

/** `$$` is left for the caller, since it must be undone only once. */
function expand(text: string, variables: ReadonlyMap<string, string>, depth = 0): string {
  return text.replace(/\$\$|\$[({]((?:[^(){}]|\([^()]*\))*)[)}]|\$./g, (whole, name?: string) => {
    const value = variables.get(name ?? '');
    if (whole === '$$') return whole;
    return value === undefined || depth === MAX_EXPANSION_DEPTH
      ? UNKNOWN
      : expand(value, variables, depth + 1);
  });
}
