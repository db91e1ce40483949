import { cached } from '../../lazy.ts';
import { Process } from '../../trace/process.ts';
import { isKnown } from '../../unknown.ts';

export interface Target {
  prerequisites: string[];
  recipe: string[];
}

interface Makefile {
  targets: Map<string, Target>;
  variables: Map<string, string>;
}

const ASSIGNMENT = /^(?:export +)?(\w+) *([:?]*)= *(.*)/;
/** `targets: prerequisites ; first command`. */
const RULE = /^([^\s#:=][^#:=]*)::?(?!=)([^#;]*)(?:;(.*))?/;
const INCLUDE = /^-?include +([\w./-]+) *$/gm;

/** Recipe lines inside `ifeq` and the like are left out: they are not plainly run. */
export function readMakefile(process: Process, file: string | undefined): Makefile {
  const makefile: Makefile = { targets: new Map(), variables: new Map([['MAKE', 'make']]) };
  let current: Target[] = [];
  let conditions = 0;
  for (const line of linesOfMakefile(process, file)) {
    if (line.startsWith('\t')) for (const target of conditions === 0 ? current : []) target.recipe.push(line);
    else if (/^ *ifn?(eq|def)\b/.test(line)) conditions++;
    else if (/^ *endif\b/.test(line)) conditions--;
    else if (ASSIGNMENT.test(line)) assign(makefile, line, process);
    else if (RULE.test(line)) current = addRule(makefile, line);
  }
  return makefile;
}

function linesOfMakefile(process: Process, file: string | undefined): string[] {
  const textOf = (...names: string[]) =>
    (names.map((name) => process.peek(name)()).find(isKnown) ?? '').replaceAll('\r\n', '\n');
  const text = file === undefined ? textOf('GNUmakefile', 'Makefile', 'makefile') : textOf(file);
  return text
    .replace(INCLUDE, (_, included: string) => textOf(included))
    .replace(/\\\n\s*/g, ' ')
    .split('\n');
}

/** `?=` gives way to the environment. */
function assign({ variables }: Makefile, line: string, process: Process): void {
  const [, name = '', operator, value = ''] = ASSIGNMENT.exec(line) ?? [];
  const before =
    operator === '?' ? (variables.get(name) ?? process.state.variables.get(name)?.[0]) : undefined;
  variables.set(name, before ?? value);
}

function addRule({ targets }: Makefile, line: string): Target[] {
  const [, names = '', prerequisites = '', command] = RULE.exec(line) ?? [];
  return (names.match(/\S+/g) ?? []).map((name) => {
    const target = cached(targets, name, () => ({ prerequisites: [], recipe: [] }));
    target.prerequisites.push(prerequisites);
    if (command) target.recipe.push(command);
    return target;
  });
}
