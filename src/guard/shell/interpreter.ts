// Follows a script's structure. A branch that may run is judged; one that cannot is not.
import type { AndOr, ArithmeticFor, Case, Elif, For, If, Pipeline, Select, Statement, While } from 'unbash';
import { Input } from '../trace/input.ts';
import { outputOfAll, type Process, type Result } from '../trace/process.ts';
import { combine, NO_OUTPUT, not, UNKNOWN_OUTPUT } from '../unknown.ts';
import { calculate } from './arithmetic.ts';
import { MAX_RANGE } from './braces.ts';
import { matchesCase, testExpression } from './conditions.ts';
import { parseScript, refuseIfCutShort } from './parse.ts';
import { withRedirects } from './redirects.ts';
import { Scope, type Runnable } from './scope.ts';
import { runSimpleCommand } from './simple-command.ts';
import { expandPattern, expandText, expandWord, runSubstitutionsIn } from './words.ts';

/** `positional` starts with `$0`. */
export function runBash(parent: Process, script: string, positional: readonly string[] = []): Result {
  const scope = new Scope(parent, run);
  scope.variables.set('0', positional.slice(0, 1)).set('@', positional.slice(1));
  return run(parseScript(script), scope);
}

function run(node: Runnable, scope: Scope): Result {
  scope.trace.step();
  switch (node.type) {
    case 'Command':
      return runSimpleCommand(node, scope);
    case 'Script':
      refuseIfCutShort(node);
      return runStatements(node.commands, scope);
    case 'CompoundList':
      return runStatements(node.commands, scope);
    case 'AndOr':
      return runAndOr(node, scope);
    case 'Pipeline':
      return runPipeline(node, scope);
    case 'Redirected':
      return withRedirects(node.redirects, scope, () => run(node.command, scope));
    case 'BraceGroup':
      return run(node.body, scope);
    case 'Subshell':
    case 'Coproc':
      return run(node.body, scope.fork());
    case 'If':
      return runIf([node, ...node.elif], node.else, scope);
    case 'Case':
      return runCase(node, scope);
    case 'For':
    case 'Select':
      return runFor(node, scope);
    case 'While':
      return runWhile(node, scope);
    case 'ArithmeticFor':
      return runCounter(node, scope);
    case 'Function':
      scope.functions.set(node.name.value, node.body);
      return { ok: true, output: NO_OUTPUT };
    case 'TestCommand':
      return { ok: testExpression(node.expression, scope), output: NO_OUTPUT };
    case 'ArithmeticCommand':
      runSubstitutionsIn(node, scope);
      calculate(node.expression, scope);
      return { output: NO_OUTPUT };
  }
}

function runStatements(statements: readonly Statement[], scope: Scope): Result {
  const results: Result[] = [];
  for (const { command, background } of statements) {
    if (scope.jump) break;
    results.push(run(command, background ? scope.fork() : scope));
  }
  return inSequence(results);
}

/** A command of unknown outcome is taken to succeed, so what follows `||` is judged but leaves no state behind. */
function runAndOr({ commands, operators }: AndOr, scope: Scope): Result {
  const results: Result[] = [];
  let ok: boolean | undefined = true;
  for (const [index, command] of commands.entries()) {
    const operator = operators[index - 1] ?? '&&';
    if (scope.jump || ok === (operator === '||')) continue;
    const result: Result = run(command, ok === undefined && operator === '||' ? scope.fork() : scope);
    if (ok === undefined) scope.jump = undefined;
    ok = combine(operator, [ok, result.ok]);
    results.push(result);
  }
  return { ...inSequence(results), ok };
}

function runPipeline({ commands, prefixes }: Pipeline, scope: Scope): Result {
  let result: Result = {};
  for (const [index, command] of commands.entries()) {
    const stage = commands.length > 1 ? scope.fork() : scope;
    if (index > 0) stage.stdin = new Input(result.output ?? UNKNOWN_OUTPUT);
    result = run(command, stage);
  }
  return { ...result, ok: prefixes.filter(({ type }) => type === 'Negation').reduce(not, result.ok) };
}

function runIf([branch, ...others]: readonly (If | Elif)[], otherwise: If['else'], scope: Scope): Result {
  if (!branch) return otherwise ? run(otherwise, scope) : { ok: true, output: NO_OUTPUT };
  const { ok } = run(branch.clause, scope);
  if (ok !== undefined) return ok ? run(branch.then, scope) : runIf(others, otherwise, scope);
  const alternative = scope.fork();
  perhaps(scope, () => run(branch.then, scope));
  perhaps(alternative, () => runIf(others, otherwise, alternative));
  return {};
}

function runCase({ word, items }: Case, scope: Scope): Result {
  const subject = expandText(word, scope);
  let isCertain = true;
  for (const { pattern, body } of items) {
    const matches = combine(
      '||',
      pattern.map((choice) => matchesCase(subject, expandPattern(choice, scope))),
    );
    if (matches === false) continue;
    if (matches && isCertain) return run(body, scope);
    isCertain = false;
    perhaps(scope, () => run(body, scope));
  }
  return isCertain ? { ok: true, output: NO_OUTPUT } : {};
}

/** A branch that may not be taken skips nothing after it, and in a task it is not plainly run. */
function perhaps(scope: Scope, branch: () => Result): void {
  const { counting } = scope;
  if (counting === 'commands') scope.counting = 'none';
  branch();
  scope.counting = counting;
  scope.jump = undefined;
}

function runFor({ name, wordlist, body }: For | Select, scope: Scope): Result {
  const results: Result[] = [];
  for (const item of wordlist?.flatMap((word) => expandWord(word, scope)) ?? scope.lookUp('@')) {
    scope.variables.set(name.value, [item]);
    const { result, isLast } = runRound(body, scope);
    results.push(result);
    if (isLast) break;
  }
  return inSequence(results);
}

/** With an end that is not known, it goes round once. */
function runCounter({ initialize, test, update, body }: ArithmeticFor, scope: Scope): Result {
  calculate(initialize, scope);
  for (let round = 0; round < MAX_RANGE; round++) {
    const goesOn = calculate(test, scope);
    if (goesOn === 0 || runRound(body, scope).isLast || Number.isNaN(goesOn)) break;
    calculate(update, scope);
  }
  return {};
}

/** Goes round for as long as the condition takes lines from the input, and otherwise once. */
function runWhile({ kind, clause, body }: While, scope: Scope): Result {
  const results: Result[] = [];
  for (;;) {
    const before = scope.stdin.position;
    if (run(clause, scope).ok === (kind === 'until')) return inSequence(results);
    const tookInput = scope.stdin.position > before;
    const { result, isLast } = runRound(body, scope);
    results.push(result);
    if (isLast || !tookInput) return inSequence(results);
  }
}

function runRound(body: Runnable, scope: Scope): { result: Result; isLast: boolean } {
  const result = run(body, scope);
  const { jump } = scope;
  if (jump === 'break' || jump === 'continue') scope.jump = undefined;
  return { result, isLast: jump !== undefined && jump !== 'continue' };
}

function inSequence(results: readonly Result[]): Result {
  return { ok: results.at(-1)?.ok, output: outputOfAll(results) };
}
