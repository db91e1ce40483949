import type { Assignment, Command } from 'unbash';
import type { Result } from '../trace/process.ts';
import { NO_OUTPUT, UNKNOWN_OUTPUT } from '../unknown.ts';
import { BUILTINS, runNested } from './builtins.ts';
import { withRedirects } from './redirects.ts';
import type { Scope } from './scope.ts';
import { expandText, expandWord } from './words.ts';

export function runSimpleCommand(command: Command, scope: Scope): Result {
  const words = command.name ? [command.name, ...command.args] : [];
  const argv = words.flatMap((word) =>
    word.type === 'Word' ? expandWord(word, scope) : [assign(word, scope)],
  );
  const prefix = command.prefix.filter((item) => item.type === 'Assignment');
  return withRedirects(command.redirects, scope, () => {
    if (argv.length > 0) return start(argv, prefix, scope);
    for (const assignment of prefix) assign(assignment, scope);
    // `$(< file)` is the file's content.
    return { output: prefix.length === 0 && readsInput(command) ? scope.stdin.rest() : NO_OUTPUT };
  });
}

function start(argv: readonly string[], prefix: readonly Assignment[], scope: Scope): Result {
  const [name = '', ...args] = argv[0] === 'builtin' ? argv.slice(1) : argv;
  const body = scope.functions.get(name);
  if (body)
    return callFunction(name, scope, () => scope.withVariable('@', args, () => runNested(body, scope)));
  const builtin = BUILTINS.get(name);
  if (builtin) {
    scope.process.child(argv).recordRun();
    const separators = prefix.find((assignment) => assignment.name === 'IFS')?.value;
    if (separators?.type !== 'Word') return builtin(args, scope);
    return scope.withVariable('IFS', [expandText(separators, scope)], () => builtin(args, scope));
  }
  if (name === 'printf' && args[0] === '-v') {
    const { output = UNKNOWN_OUTPUT } = scope.process.exec([name, ...args.slice(2)]);
    scope.variables.set(args[1] ?? '', [output()]);
    return { ok: true, output: NO_OUTPUT };
  }
  const environment = prefix.length > 0 ? scope.fork() : scope;
  for (const assignment of prefix) assign(assignment, environment);
  return environment.process.exec(argv);
}

/** A function is followed once: whatever ends its recursion is rarely knowable. */
function callFunction(name: string, scope: Scope, call: () => Result): Result {
  const body = scope.functions.get(name);
  scope.functions.delete(name);
  const result = call();
  if (body) scope.functions.set(name, body);
  return result;
}

/** Returns the assignment as `NAME=value`. */
function assign({ name, value, append, index }: Assignment, scope: Scope): string {
  const before = append || index ? scope.lookUp(name) : [];
  let elements: readonly string[];
  if (value.type === 'ArrayValue')
    elements = [...before, ...value.elements.flatMap((word) => expandWord(word, scope))];
  else if (index) elements = [...before, expandText(value, scope)];
  else elements = [before.join('') + expandText(value, scope)];
  scope.trace.step(elements.length);
  scope.variables.set(name, elements);
  return `${name}=${elements.join(' ')}`;
}

function readsInput({ redirects }: Command): boolean {
  return redirects.some(({ operator }) => operator === '<');
}
