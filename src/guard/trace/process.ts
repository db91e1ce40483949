import { chainTo, nameOf, parentOf } from '../../model/repo-path.ts';
import { MAX_DEPTH, nestedTooDeeply } from '../limits.ts';
import { concatenated, isKnown, NO_OUTPUT, UNKNOWN, UNKNOWN_OUTPUT, type Output } from '../unknown.ts';
import { absolutePath, locate, tidyPath } from '../world/paths.ts';
import type { Checkout, Kind } from '../world/world.ts';
import type { Effect, FileAction, Manner } from './effect.ts';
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

/**
 * Which effects count. The repository's own tasks are how protected files are meant to change,
 * so inside one only `commands` do, and `none` in a branch that it may never take.
 */
export type Counting = 'all' | 'commands' | 'none';

interface ProcessState {
  argv: readonly string[];
  cwd: string;
  stdin: Input;
  variables: ReadonlyMap<string, readonly string[]>;
  via: readonly (readonly string[])[];
  counting: Counting;
}

const MAX_PATH_LENGTH = 4096;

/** One program that the call would start. Its methods take paths as the command line gives them. */
export class Process {
  readonly trace: Trace;
  readonly state: ProcessState;
  readonly args: readonly string[];

  constructor(trace: Trace, state: ProcessState) {
    if (state.via.length > MAX_DEPTH) throw nestedTooDeeply();
    this.trace = trace;
    this.state = state;
    this.args = state.argv.slice(1);
  }

  /** The agent itself, about to use a tool. */
  static agent(trace: Trace, cwd: string): Process {
    const stdin = new Input();
    return new Process(trace, { argv: [], cwd, stdin, variables: new Map(), via: [], counting: 'all' });
  }

  /** False inside a task, where no walk over files is worth its time. */
  get filesCount(): boolean {
    return this.state.counting === 'all';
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

  record(effect: Effect): void {
    const { counting } = this.state;
    if (counting === 'all' || (counting === 'commands' && effect.type === 'run'))
      this.trace.effects.add(effect);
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

  resolve(path: string, keepLastLink = false): string {
    if (path === '' || path.length > MAX_PATH_LENGTH) return UNKNOWN;
    return this.trace.files.resolve(absolutePath(this.trace.world, this.state.cwd, path), keepLastLink);
  }

  kind(path: string): Kind | undefined {
    return this.trace.files.kind(this.resolve(path));
  }

  /** The nearest directory, from the current one upwards, that holds one of `names`. Otherwise the current one. */
  nearest(names: readonly string[]): Process {
    const holds = (directory: string) => names.some((name) => this.trace.files.kind(`${directory}/${name}`));
    return this.in(chainTo(this.resolve('.')).findLast(holds));
  }

  /** There is nothing at `path`, and no earlier command of the call can have put something there. */
  isSurelyAbsent(path: string): boolean {
    const real = this.resolve(path, true);
    return isKnown(real) && !this.trace.hasBlindSpot && !this.trace.files.kind(real);
  }

  /** A file's content, without counting as a read. */
  peek(path: string): Output {
    return this.trace.files.content(this.resolve(path));
  }

  /** "-" is standard input. */
  read(path: string): Output {
    if (path === '-' || path === '/dev/stdin') return this.state.stdin.rest();
    const real = this.resolve(path);
    if (!this.isUnmatchedGlob(real) && this.trace.files.kind(real) !== 'directory')
      this.touch('read', path, real);
    return this.trace.files.content(real);
  }

  /** A directory counts as read only when it is protected itself, and not when it merely holds something that is. */
  readNamed(path: string): void {
    const real = this.resolve(path);
    const { files, watchlist } = this.trace;
    if (files.kind(real) !== 'directory') this.read(path);
    else if (watchlist.covers('read', real))
      for (const file of watchlist.filesUnder('read', real)) this.read(file);
  }

  /** Writes files whose names are not known. */
  writeInto(directory: string): void {
    this.trace.hasBlindSpot = true;
    this.record({ type: 'create', path: `${this.resolve(directory)}/${UNKNOWN}` });
    this.trace.files.makeDirectory(this.resolve(directory));
  }

  link(path: string, target: string): void {
    const real = this.resolve(path, true);
    this.touch(this.trace.files.kind(real) ? 'modify' : 'create', path, real);
    this.trace.files.link(real, target);
  }

  write(path: string, content: Output = UNKNOWN_OUTPUT, manner?: Manner): void {
    const real = this.resolve(path);
    const kind = this.trace.files.kind(real);
    if (kind === 'directory' || real.startsWith('/dev/') || this.isUnmatchedGlob(real)) return;
    this.touch(kind ? 'modify' : 'create', path, real, manner);
    this.trace.files.write(real, content);
  }

  append(path: string, addition: Output): void {
    this.write(path, concatenated([this.kind(path) ? this.peek(path) : NO_OUTPUT, addition]));
  }

  /** A directory goes only if `recursive`. */
  remove(path: string, recursive = false): void {
    const { files, watchlist } = this.trace;
    const real = this.resolve(path, true);
    const isDirectory = files.kind(real) === 'directory';
    if (this.isUnmatchedGlob(real) || (isDirectory && !recursive)) return;
    if (!isDirectory) this.touch('delete', path, real);
    else if (this.filesCount) {
      for (const file of watchlist.filesUnder('write', real)) this.record({ type: 'delete', path: file });
      this.record({ type: 'delete', path: real });
    }
    files.remove(real);
  }

  /** Making the protected directory itself is harmless; making one inside it is an edit. */
  makeDirectory(path: string): void {
    const real = this.resolve(path);
    if (this.trace.files.kind(real)) return;
    if (this.trace.watchlist.covers('write', parentOf(real))) this.record({ type: 'create', path: real });
    this.trace.files.makeDirectory(real);
  }

  addDependency(): void {
    const place = locate(this.trace.world, this.resolve('.'));
    if (place) this.record({ type: 'dependency', place });
  }

  /** A rule may name a link or what it leads to, so both spellings count. */
  private touch(type: FileAction, written: string, real: string, manner?: Manner): void {
    if (real === UNKNOWN) return;
    this.record({ type, path: real, manner });
    const literal = tidyPath(absolutePath(this.trace.world, this.state.cwd, written));
    if (literal !== real && !written.includes('..')) this.record({ type, path: literal, manner });
  }

  private isUnmatchedGlob(real: string): boolean {
    return /[*?]/.test(nameOf(real)) && !this.trace.files.kind(real);
  }
}
