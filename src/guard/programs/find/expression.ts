import { posix } from 'node:path';
import { nameOf } from '../../../model/repo-path.ts';
import { isListed, rowFor } from '../../table.ts';
import { Process, type Result } from '../../trace/process.ts';
import { combine, not, UNKNOWN, UNKNOWN_OUTPUT, type Output, type Truth } from '../../unknown.ts';
import { interpretEscapes } from '../text/printers.ts';
import { PROPERTIES, type Found, type Test } from './properties.ts';

/** What find's actions need of the search that runs them. */
interface Actor {
  process: Process;
  /** Adds to what find prints. */
  print(output: Output): void;
}

const ACTIONS = '-delete -print -print0 -printf -ls -exec -execdir -ok -okdir -fprint -fprint0 -fls';

/** find's tests and actions, read by recursive descent. */
export class FindExpression {
  readonly depth = { min: 0, max: Infinity };
  /** Tests one file, and acts on it. */
  readonly apply: Test;
  /** It changes nothing, so the search matters only if something reads its output. */
  onlyPrints = true;
  private readonly words: string[];
  private readonly actor: Actor;
  private readonly batches: { command: string[]; paths: string[] }[] = [];

  constructor(words: readonly string[], actor: Actor) {
    this.words = [...words].reverse();
    this.actor = actor;
    const test = this.alternatives();
    const hasAction = words.some((word) => isListed(ACTIONS, word));
    this.apply = hasAction ? test : this.allOf([test, this.action('-print')]);
  }

  /** Runs each `-exec … +`, once the search is over. */
  finish(): void {
    for (const { command, paths } of this.batches) {
      if (paths.length > 0) this.run(this.actor.process, [...command, ...paths]);
    }
  }

  private alternatives(): Test {
    const tests = [this.conjunction()];
    while (this.accept('-o -or')) tests.push(this.conjunction());
    const noneOf = this.allOf(tests.map(negate));
    return negate(noneOf);
  }

  private conjunction(): Test {
    const tests: Test[] = [];
    while (this.words.length > 0 && !isListed('-o -or )', this.words.at(-1) ?? '')) {
      if (!this.accept('-a -and')) tests.push(this.primary());
    }
    return this.allOf(tests);
  }

  /** Past a test that is not worked out, it goes on only in a search that starts in a protected place. */
  private allOf(tests: readonly Test[]): Test {
    return (found) => {
      let truth: Truth = true;
      for (const test of tests) {
        truth = combine('&&', [truth, test(found)]);
        if (truth === false || (truth === undefined && !found.isAimedAt)) break;
      }
      return truth;
    };
  }

  private primary(): Test {
    const word = this.next();
    if (isListed(ACTIONS, word)) return this.action(word);
    switch (word) {
      case '!':
      case '-not':
        return negate(this.primary());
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
      case '-empty':
        return (found) => found.isEmpty();
      case '-executable':
        return (found) => ((found.details().mode ?? 0) & 0o100) !== 0;
      default:
        return rowFor(PROPERTIES, word)?.(this.next(), this.actor.process) ?? (() => word !== '-false');
    }
  }

  private action(name: string): Test {
    const { process } = this.actor;
    if (name === '-print') return this.printing((path) => `${path}\n`);
    if (name === '-print0') return this.printing((path) => `${path}\0`);
    if (name === '-ls') return this.printing(() => UNKNOWN);
    if (name === '-printf') return this.printing(formatter(this.next()));
    this.onlyPrints = false;
    if (name === '-delete') return always(({ path }) => process.remove(path));
    if (!name.startsWith('-f')) return this.execution(name.endsWith('dir'));
    process.write(this.next());
    return () => true;
  }

  private printing(line: (path: string) => string): Test {
    return always(({ path }) => this.actor.print(() => line(path)));
  }

  private execution(inItsDirectory: boolean): Test {
    const command: string[] = [];
    let takesAll = false;
    while (this.words.length > 0 && !takesAll && !this.accept(';')) {
      takesAll = command.at(-1) === '{}' && this.accept('+');
      if (!takesAll) command.push(this.next());
    }
    if (takesAll && !inItsDirectory) {
      const paths: string[] = [];
      this.batches.push({ command: command.slice(0, -1), paths });
      return always(({ path }) => paths.push(path));
    }
    return ({ path }) => {
      const process = this.actor.process.in(inItsDirectory ? posix.dirname(path) : undefined);
      const argument = inItsDirectory ? `./${posix.basename(path)}` : path;
      const argv = command.map((word) => word.replaceAll('{}', () => argument));
      // As in a shell, a command of unknown outcome is taken to succeed.
      return this.run(process, argv).ok ?? true;
    };
  }

  private run(process: Process, argv: readonly string[]): Result {
    const result = process.exec(argv);
    this.actor.print(result.output ?? UNKNOWN_OUTPUT);
    return result;
  }

  private accept(list: string): boolean {
    return isListed(list, this.words.at(-1) ?? '') && this.words.pop() !== undefined;
  }

  private next(): string {
    return this.words.pop() ?? '';
  }
}

function negate(test: Test): Test {
  return (found) => not(test(found));
}

function always(act: (found: Found) => unknown): Test {
  return (found) => {
    act(found);
    return true;
  };
}

/** Of the directives of `-printf`, those for the path and the name are known. */
function formatter(template: string): (path: string) => string {
  return (path) => {
    const known: Partial<Record<string, string>> = { '%p': path, '%f': nameOf(path) };
    return interpretEscapes(template).replace(/%[ACT]?./g, (directive) => known[directive] ?? UNKNOWN);
  };
}
