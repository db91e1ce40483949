import { nameOf } from '../../model/repo-path.ts';
import { globMatcher } from '../shell/glob.ts';
import { toRegExp } from '../shell/posix-regex.ts';
import type { Kind } from '../world/world.ts';
import { isListed } from './options.ts';

export interface Found {
  /** As find prints it. */
  path: string;
  kind: Kind;
  isEmpty(): boolean;
  isPruned?: boolean;
}

/** `-delete`, `-print`, `-exec` and the like, with the paths that reached it. */
export interface FindAction {
  name: string;
  command: string[];
  takesAll: boolean;
  paths: string[];
}

type Test = (found: Found) => boolean;

const KINDS: Partial<Record<string, Kind>> = { f: 'file', d: 'directory', l: 'link' };

/** These take one argument, and the guard does not work them out. */
const UNTESTED = '-mtime -mmin -atime -amin -ctime -cmin -newer -newermt -size -perm -user -group  -links';

/** find's tests and actions, read by recursive descent. */
export class FindExpression {
  readonly actions: FindAction[] = [];
  readonly depth = { min: 0, max: Infinity };
  readonly test: Test;
  /** False when it may select fewer files than `test` says. */
  isExact = true;
  private readonly words: string[];

  constructor(words: readonly string[]) {
    this.words = [...words].reverse();
    const test = this.alternatives();
    const print = this.actions.length === 0 ? this.action('-print') : () => true;
    this.test = (found) => test(found) && print(found);
  }

  private alternatives(): Test {
    const tests = [this.conjunction()];
    while (this.accept('-o -or')) tests.push(this.conjunction());
    return (found) => tests.some((test) => test(found));
  }

  private conjunction(): Test {
    const tests: Test[] = [];
    while (this.words.length > 0 && !isListed('-o -or )', this.words.at(-1) ?? '')) {
      if (!this.accept('-a -and')) tests.push(this.primary());
    }
    return (found) => tests.every((test) => test(found));
  }

  private primary(): Test {
    const word = this.next();
    switch (word) {
      case '!':
      case '-not': {
        const test = this.primary();
        return (found) => !test(found);
      }
      case '(': {
        const test = this.alternatives();
        this.accept(')');
        return test;
      }
      case '-maxdepth':
      case '-mindepth':
        this.depth[word === '-maxdepth' ? 'max' : 'min'] = Number(this.next());
        return () => true;
      case '-prune':
        return (found) => (found.isPruned = true);
      default:
        return /^-(delete|print[0f]?|ls|exec|execdir|ok)$/.test(word)
          ? this.action(word)
          : this.property(word);
    }
  }

  private property(word: string): Test {
    if (/^-i?(name|path|wholename)$/.test(word)) {
      const matches = globMatcher(this.next(), word.startsWith('-i'));
      return ({ path }) => matches(/^-i?name/.test(word) ? nameOf(path.replace(/(?<=.)\/$/, '')) : path);
    }
    if (word === '-regex' || word === '-iregex') {
      const pattern = `^${this.next()}$`;
      const expression = toRegExp(
        pattern,
        /\\[(|]/.test(pattern) ? 'basic' : 'extended',
        word === '-regex' ? '' : 'i',
      );
      return ({ path }) => expression?.test(path) ?? true;
    }
    if (word === '-type') {
      const kinds = this.next()
        .split(',')
        .map((letter) => KINDS[letter]);
      return ({ kind }) => kinds.includes(kind);
    }
    if (word === '-empty') return (found) => found.isEmpty();
    if (isListed(UNTESTED, word)) this.isExact = false;
    if (isListed(UNTESTED, word) || word === '-regextype') this.next();
    return () => word !== '-false';
  }

  private action(name: string): Test {
    const action: FindAction = { name, command: [], takesAll: false, paths: [] };
    if (name === '-printf') action.command.push(this.next());
    while (/^-(exec|ok)/.test(name) && this.words.length > 0 && !action.takesAll && !this.accept(';')) {
      action.takesAll = action.command.at(-1) === '{}' && this.accept('+');
      if (!action.takesAll) action.command.push(this.next());
    }
    this.actions.push(action);
    return ({ path }) => action.paths.push(path) > 0;
  }

  private accept(list: string): boolean {
    return isListed(list, this.words.at(-1) ?? '') && this.words.pop() !== undefined;
  }

  private next(): string {
    return this.words.pop() ?? '';
  }
}
