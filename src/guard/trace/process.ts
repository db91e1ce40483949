import { chainTo, parentOf } from '../../model/repo-path.ts';
import { MAX_DEPTH, nestedTooDeeply } from '../limits.ts';
import { concatenated, UNKNOWN, UNKNOWN_OUTPUT, type Output } from '../unknown.ts';
import { locate } from '../world/paths.ts';
import type { Checkout } from '../world/world.ts';
import { FileAccess, type ProcessState } from './file-access.ts';
import { Input } from './input.ts';
import type { Trace } from './trace.ts';

/** An absent field is not known. */
export interface Result {
  ok?: boolean;
  output?: Output;
}

export function outputOfAll(results: readonly Result[]): Output {
  return concatenated(results.map(({ output }) => output ?? UNKNOWN_OUTPUT));
}

/** Most programs have nothing to say of their result, and return nothing. */
// eslint-disable-next-line @typescript-eslint/no-invalid-void-type
export type Outcome = Result | void;

/** Records what a program would do. */
export type Program = (process: Process) => Outcome;

/** One program that the call would start. */
export class Process extends FileAccess {
  readonly args: readonly string[];

  constructor(trace: Trace, state: ProcessState) {
    super(trace, state);
    if (state.via.length > MAX_DEPTH) throw nestedTooDeeply();
    this.args = state.argv.slice(1);
  }

  /** The agent itself, about to use a tool. */
  static agent(trace: Trace, cwd: string): Process {
    const stdin = new Input();
    return new Process(trace, { argv: [], cwd, stdin, variables: new Map(), via: [], counting: 'all' });
  }

  with(changes: Partial<ProcessState>): Process {
    return new Process(this.trace, { ...this.state, ...changes });
  }

  /** The same process after a change of directory. */
  in(directory: string | undefined): Process {
    return directory === undefined ? this : this.with({ cwd: this.resolve(directory) });
  }

  /** Starts another program. */
  exec(argv: readonly string[], changes: Partial<ProcessState> = {}): Result {
    return argv.length > 0 ? this.trace.engine.launch(this.child(argv).with(changes)) : {};
  }

  child(argv: readonly string[]): Process {
    const { via, argv: own } = this.state;
    return this.with({ argv, via: own.length > 0 ? [...via, own] : via });
  }

  shell(script: string, positional?: readonly string[]): Result {
    return this.trace.engine.bash(this, script, positional);
  }

  /** As the body of a package script, make target or script file. */
  asTask(): Process {
    return this.state.counting === 'all' ? this.with({ counting: 'commands' }) : this;
  }

  /** The same command line is already under way, as in a task that starts itself. */
  isRepeated(): boolean {
    const line = this.state.argv.join(' ');
    return this.state.via.some((outer) => outer.join(' ') === line);
  }

  /** `branches` are those that it pushes to. Without them, the current branch counts. */
  recordRun(branches?: readonly string[]): void {
    const { argv, variables, via } = this.state;
    const settings = [...variables].filter(([name]) => /^[A-Z]/.test(name));
    const assignments = settings.map(([name, [value = '']]) => `${name}=${value}`);
    const cwd = this.resolve('.');
    const checkout = this.checkout();
    const current = checkout && this.trace.branchOf(checkout);
    const affected = () => (current ? (branches ?? [current() ?? UNKNOWN]) : []);
    this.record({
      type: 'run',
      argv,
      assignments,
      cwd,
      via,
      isInTask: !this.filesCount,
      isPiped: this.state.stdin.isPiped,
      branches: affected,
    });
  }

  /** The work tree that git would act on here. Undefined in another repository, such as a submodule. */
  checkout(): Checkout | undefined {
    const cwd = this.resolve('.');
    const checkout = locate(this.trace.world, cwd)?.checkout;
    for (let at = cwd; checkout && at.length > checkout.root.length; at = parentOf(at)) {
      if (this.trace.files.kind(`${at}/.git`)) return undefined;
    }
    return checkout;
  }

  /** The nearest directory, from the current one upwards, that holds one of `names`. Otherwise the current one. */
  nearest(names: readonly string[]): Process {
    const holds = (directory: string) => names.some((name) => this.trace.files.kind(`${directory}/${name}`));
    return this.in(chainTo(this.resolve('.')).findLast(holds));
  }

  addDependency(): void {
    const place = locate(this.trace.world, this.resolve('.'));
    if (place) this.record({ type: 'dependency', place });
  }
}
