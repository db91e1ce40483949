// Commands that change the shell itself. Those that only print are programs like any other.
import { MAX_DEPTH, nestedTooDeeply } from '../limits.ts';
import { runScriptFile } from '../programs/launchers/shells.ts';
import { parseOptions } from '../programs/options.ts';
import type { Result } from '../trace/process.ts';
import { FULL_LISTING_ENTRIES } from '../trace/watchlist.ts';
import { isKnown, linesOf, NO_OUTPUT, UNKNOWN } from '../unknown.ts';
import { absolutePath, tidyPath } from '../world/paths.ts';
import { testArguments } from './conditions.ts';
import { parseScript } from './parse.ts';
import type { Jump, Runnable, Scope } from './scope.ts';

type Builtin = (args: readonly string[], scope: Scope) => Result;

const SUCCESS: Result = { ok: true, output: NO_OUTPUT };
const FAILURE: Result = { ok: false, output: NO_OUTPUT };

export const BUILTINS = new Map<string, Builtin>(
  Object.entries({
    ':': () => SUCCESS,
    true: () => SUCCESS,
    false: () => FAILURE,
    test: (args, scope) => ({ ok: testArguments(scope.process, args), output: NO_OUTPUT }),
    '[': (args, scope) => ({ ok: testArguments(scope.process, args.slice(0, -1)), output: NO_OUTPUT }),
    cd: changeDirectory,
    pushd,
    popd,
    read,
    mapfile: readArray,
    readarray: readArray,
    set,
    shift: (args, scope) => set(['--', ...scope.lookUp('@').slice(Number(args[0] ?? 1))], scope),
    unset,
    eval: (args, scope) => runNested(parseScript(args.join(' ')), scope),
    trap: ([action = ''], scope) => ({ ...runNested(parseScript(action), scope.fork()), ...SUCCESS }),
    source,
    '.': source,
    break: jump('break'),
    continue: jump('continue'),
    return: jump('return'),
    exit: jump('exit'),
    ...Object.fromEntries(
      ['export', 'local', 'declare', 'typeset', 'readonly', 'shopt'].map((name) => [name, () => SUCCESS]),
    ),
  } satisfies Record<string, Builtin>),
);

/** Runs a function's body, or text that the shell reads into itself. */
export function runNested(body: Runnable, scope: Scope): Result {
  if (++scope.depth > MAX_DEPTH) throw nestedTooDeeply();
  const result = scope.run(body, scope);
  scope.depth--;
  if (scope.jump === 'return') scope.jump = undefined;
  return result;
}

/** After a failed `cd`, the commands that follow run where the shell already was. */
function changeDirectory(args: readonly string[], scope: Scope): Result {
  const { process } = scope;
  const options = parseOptions(args);
  const [operand = scope.lookUp('HOME').join('')] = options.operands;
  const target = operand === '-' ? scope.lookUp('OLDPWD').join('') : operand;
  const logical = tidyPath(absolutePath(process.trace.world, scope.cwd, target));
  const exists = process.kind(logical) === 'directory';
  if (!exists && isKnown(logical) && !process.trace.hasBlindSpot && process.filesCount) return FAILURE;
  scope.variables.set('OLDPWD', [scope.cwd]);
  scope.cwd = options.has('-P') ? process.resolve(logical) : logical;
  return exists ? SUCCESS : { output: NO_OUTPUT };
}

function pushd(args: readonly string[], scope: Scope): Result {
  const before = scope.cwd;
  const result = changeDirectory(args.length > 0 ? args : [scope.directoryStack.pop() ?? UNKNOWN], scope);
  if (result.ok !== false) scope.directoryStack.push(before);
  return result;
}

function popd(_: readonly string[], scope: Scope): Result {
  const directory = scope.directoryStack.pop();
  return directory === undefined ? FAILURE : changeDirectory([directory], scope);
}

function read(args: readonly string[], scope: Scope): Result {
  const options = parseOptions(args, { valued: '-a -d -n -N -p -t -u' });
  const line = nextLine(scope, (options.value('-d') ?? '\n') || '\0');
  if (line === undefined) return FAILURE;
  const names = options.operands.length > 0 ? options.operands : [options.value('-a') ?? 'REPLY'];
  const [delimiter = UNKNOWN] = scope.lookUp('IFS');
  const isPlain = !isKnown(delimiter) || delimiter.includes(' ');
  const fields = isPlain ? line.trim().split(/\s+/) : line.split(delimiter.charAt(0) || '\0');
  for (const [index, name] of names.entries()) {
    const own = index === names.length - 1 ? fields.slice(index) : fields.slice(index, index + 1);
    const elements = options.has('-a') ? own : [own.join(isPlain ? ' ' : delimiter.charAt(0))];
    scope.variables.set(name, line === UNKNOWN ? [UNKNOWN] : elements);
  }
  return SUCCESS;
}

/** As in a listing, past a few thousand lines only those that name a watched path are looked at. */
function nextLine({ stdin, trace, cwd }: Scope, separator: string): string | undefined {
  for (;;) {
    const line = stdin.readLine(separator);
    if (line === undefined || stdin.linesRead <= FULL_LISTING_ENTRIES) return line;
    if (trace.watchlist.isWatched(tidyPath(absolutePath(trace.world, cwd, line)))) return line;
  }
}

function readArray(args: readonly string[], scope: Scope): Result {
  const options = parseOptions(args, { valued: '-d -n -s -u' });
  const lines = linesOf(scope.stdin.rest()(), (options.value('-d') ?? '\n') || '\0');
  scope.variables.set(options.operands[0] ?? 'MAPFILE', lines);
  return SUCCESS;
}

function set(args: readonly string[], scope: Scope): Result {
  if (args[0] === '--') scope.variables.set('@', args.slice(1));
  return SUCCESS;
}

function unset(names: readonly string[], scope: Scope): Result {
  for (const name of names) scope.variables.set(name, ['']);
  return SUCCESS;
}

/** A script that this call wrote becomes part of it. One that was there is a task, or only sets up an environment. */
function source(args: readonly string[], scope: Scope): Result {
  const { process } = scope;
  const [file = ''] = args;
  const content = process.read(file);
  if (process.trace.files.isWritten(process.resolve(file))) return runNested(parseScript(content()), scope);
  if (file.endsWith('.sh')) runScriptFile(process.child(['source', ...args]), args);
  return {};
}

function jump(kind: Jump): Builtin {
  return (_, scope) => {
    scope.jump = kind;
    return { output: NO_OUTPUT };
  };
}
