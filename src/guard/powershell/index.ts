// Enough of PowerShell for its file cmdlets, redirects, variables and the programs that it starts.
import { MAX_DEPTH, nestedTooDeeply, withinLength } from '../limits.ts';
import { isListed, rowFor, type Table } from '../table.ts';
import type { Process, Result } from '../trace/process.ts';
import { UNKNOWN } from '../unknown.ts';
import { runCmdlet, withSlashes } from './cmdlets.ts';
import type { Argument } from './parameters.ts';
import { expandWord, splitWords, type Word } from './words.ts';

const STATEMENT_END = '; \n && ||';
/** In any other word, a backslash may be part of a pattern. */
const PLAIN_PATH = /^[\w.:\\-]+$/;
const FILE_METHOD =
  /^\[(?:System\.)?IO\.(?:File|Directory)\]::(Write|Append|Create(?!Dir)|Read|Delete|Copy|Move)/i;
/** The cmdlet that does the same, and how many of the method's arguments are paths. */
const FILE_METHODS: Table<[cmdlet: string, paths: number]> = {
  'write append create': ['set-content', 1],
  read: ['get-content', 1],
  delete: ['remove-item', 1],
  copy: ['copy-item', 2],
  move: ['move-item', 2],
};

export function runPowerShell(parent: Process, script: string): Result {
  new Session(parent, splitWords(withinLength(script))).statements();
  return {};
}

class Session {
  private process: Process;
  private readonly words: Word[];
  private readonly variables = new Map<string, Argument>();
  private readonly locations: Process[] = [];
  private depth = 0;

  constructor(process: Process, words: Word[]) {
    this.process = process;
    this.words = words.reverse();
  }

  /** Runs up to a closing bracket. Returns what the last statement yields. */
  statements(): Argument {
    if (++this.depth > MAX_DEPTH) throw nestedTooDeeply();
    let result: Argument = [];
    while (this.words.length > 0 && !this.accept(') }')) {
      if (!this.accept(STATEMENT_END)) result = this.statement();
    }
    if (--this.depth === 0 && this.words.length > 0) return this.statements();
    return result;
  }

  /** `$x = …` and the `$x in …` of a loop both bind a variable. */
  private statement(): Argument {
    const name = /^\$([\w:]+)$/.exec(this.words.at(-1)?.text ?? '')?.[1];
    const binds = name !== undefined && isListed('= in', this.words.at(-2)?.text ?? '');
    if (binds) this.words.length -= 2;
    let result = this.command([]);
    while (this.accept('|')) result = this.command(result);
    if (binds) this.variables.set(name.toLowerCase(), result);
    return result;
  }

  private command(piped: Argument): Argument {
    this.process.trace.step();
    if (piped.length > 0) this.variables.set('_', piped);
    this.variables.set('pwd', [this.process.state.cwd]);
    const isCalled = this.accept('&');
    const isValue = !isCalled && /^['"$@(]/.test(this.words.at(-1)?.text ?? '');
    const [first = [], ...args] = this.arguments();
    if (isValue) return args.length === 0 ? first : [UNKNOWN];
    return this.invoke(first[0] ?? '', args, piped);
  }

  private arguments(): Argument[] {
    const args: Argument[] = [];
    while (this.words.length > 0 && !this.isNext(`${STATEMENT_END} | ) }`)) {
      const operator = this.words.at(-1)?.isOperator ? this.words.at(-1)?.text : undefined;
      if (this.accept(',')) args.push([...(args.pop() ?? []), ...this.value()]);
      else if (operator?.includes('>')) this.redirect(operator);
      else args.push(this.value());
    }
    return args;
  }

  private redirect(operator: string): void {
    this.words.pop();
    if (!operator.includes('&')) this.process.write(withSlashes(this.value()[0] ?? UNKNOWN));
  }

  private value(): Argument {
    if (this.accept('( $( @( {')) return this.statements();
    return expandWord(this.words.pop()?.text ?? '', this.variables);
  }

  private invoke(name: string, args: readonly Argument[], piped: Argument): Argument {
    const lowered = name.toLowerCase();
    if (isListed('cd chdir sl set-location push-location pushd pop-location popd', lowered))
      return this.changeLocation(lowered, args);
    if (isListed('sort-object sort', lowered)) return piped;
    // The condition is not read, so what passes it is known only when every choice is protected.
    if (isListed('where-object where ? select-object select', lowered))
      return piped.every((path) => this.isWatched(path)) ? piped : [UNKNOWN];
    const [cmdlet, count] = rowFor(FILE_METHODS, FILE_METHOD.exec(name)?.[1]?.toLowerCase() ?? UNKNOWN) ?? [];
    if (!cmdlet) return this.start(name, args, piped);
    const paths = args.flat().slice(0, count);
    return this.start(
      cmdlet,
      paths.map((path) => [path]),
      [],
    );
  }

  /** A cmdlet, or else a program. */
  private start(name: string, args: readonly Argument[], piped: Argument): Argument {
    const argv = [name, ...args.flat()];
    const result = runCmdlet(this.process, name, args, piped);
    if (result) this.process.child(argv).recordRun();
    else this.process.exec(argv.map((word) => (PLAIN_PATH.test(word) ? withSlashes(word) : word)));
    return result ?? [UNKNOWN];
  }

  private isWatched(path: string): boolean {
    return this.process.trace.watchlist.isWatched(this.process.resolve(path));
  }

  private changeLocation(name: string, args: readonly Argument[]): Argument {
    const target = args.flat().find((word) => !word.startsWith('-'));
    if (name.startsWith('push')) this.locations.push(this.process);
    this.process = name.startsWith('pop')
      ? (this.locations.pop() ?? this.process)
      : this.process.in(withSlashes(target ?? UNKNOWN));
    return [];
  }

  private isNext(operators: string): boolean {
    const word = this.words.at(-1);
    return word?.isOperator === true && isListed(operators, word.text);
  }

  private accept(operators: string): boolean {
    return this.isNext(operators) && this.words.pop() !== undefined;
  }
}
