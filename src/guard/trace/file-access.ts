import { nameOf, parentOf } from '../../model/repo-path.ts';
import { concatenated, isKnown, NO_OUTPUT, UNKNOWN, UNKNOWN_OUTPUT, type Output } from '../unknown.ts';
import { absolutePath, tidyPath } from '../world/paths.ts';
import type { Kind } from '../world/world.ts';
import type { Effect, FileAction, Manner } from './effect.ts';
import { Input } from './input.ts';
import { Trace } from './trace.ts';

/**
 * Which effects count. The repository's own tasks are how protected files are meant to change,
 * so inside one only `commands` do, and `none` in a branch that it may never take.
 */
export type Counting = 'all' | 'commands' | 'none';

export interface ProcessState {
  argv: readonly string[];
  cwd: string;
  stdin: Input;
  variables: ReadonlyMap<string, readonly string[]>;
  /** The command lines that lead to it, outermost first. */
  via: readonly (readonly string[])[];
  counting: Counting;
}

const MAX_PATH_LENGTH = 4096;

/** What a process can do to files. The methods take paths as the command line gives them. */
export class FileAccess {
  readonly trace: Trace;
  readonly state: ProcessState;

  constructor(trace: Trace, state: ProcessState) {
    this.trace = trace;
    this.state = state;
  }

  /** False inside a task, where no walk over files is worth its time. */
  get filesCount(): boolean {
    return this.state.counting === 'all';
  }

  record(effect: Effect): void {
    const { counting } = this.state;
    if (counting === 'all' || (counting === 'commands' && effect.type === 'run'))
      this.trace.effects.add(effect);
  }

  resolve(path: string, keepLastLink = false): string {
    if (path === '' || path.length > MAX_PATH_LENGTH) return UNKNOWN;
    return this.trace.files.resolve(absolutePath(this.trace.world, this.state.cwd, path), keepLastLink);
  }

  kind(path: string): Kind | undefined {
    return this.trace.files.kind(this.resolve(path));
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
