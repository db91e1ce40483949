import type { CompoundList, ParsedScript, Statement } from 'unbash';
import type { Counting } from '../trace/file-access.ts';
import type { Input } from '../trace/input.ts';
import type { Process, Result } from '../trace/process.ts';
import { Trace } from '../trace/trace.ts';
import { UNKNOWN } from '../unknown.ts';

export type Jump = 'break' | 'continue' | 'return' | 'exit';

/** Runs a piece of syntax. Passed in, so that expansions and builtins need not import the interpreter. */
export type Run = (node: Runnable, scope: Scope) => Result;

export type Runnable = ParsedScript | CompoundList | Statement['command'];

/** The state of one shell. */
export class Scope {
  cwd: string;
  stdin: Input;
  counting: Counting;
  variables: Map<string, readonly string[]>;
  functions = new Map<string, Runnable>();
  directoryStack: string[] = [];
  /** Set while `break`, `exit` or the like skips commands. */
  jump: Jump | undefined;
  /** Functions and sourced scripts that are under way. */
  depth = 0;
  readonly run: Run;
  private readonly shell: Process;

  constructor(shell: Process, run: Run) {
    this.shell = shell;
    this.run = run;
    this.cwd = shell.state.cwd;
    this.stdin = shell.state.stdin;
    this.counting = shell.state.counting;
    this.variables = new Map(shell.state.variables);
  }

  get trace(): Trace {
    return this.shell.trace;
  }

  get process(): Process {
    const { cwd, stdin, counting, variables } = this;
    return this.shell.with({ cwd, stdin, counting, variables });
  }

  /** A subshell: its changes do not come back. */
  fork(): Scope {
    const copy = new Scope(this.process, this.run);
    copy.functions = new Map(this.functions);
    copy.directoryStack = [...this.directoryStack];
    copy.depth = this.depth;
    return copy;
  }

  /** A variable's elements. `@` holds the positional parameters. The environment is not known. */
  lookUp(name: string): readonly string[] {
    if (name === '*') return this.lookUp('@');
    if (/^[1-9]\d*$/.test(name)) return [this.lookUp('@')[Number(name) - 1] ?? ''];
    if (name === '#') return [String(this.lookUp('@').length)];
    if (name === 'PWD') return [this.cwd];
    return this.variables.get(name) ?? [name === 'HOME' ? this.trace.world.home : UNKNOWN];
  }

  /** Runs `work` with a variable changed. */
  withVariable<Value>(name: string, elements: readonly string[], work: () => Value): Value {
    const before = this.lookUp(name);
    this.variables.set(name, elements);
    const value = work();
    this.variables.set(name, before);
    return value;
  }
}
