import { isListed } from '../table.ts';

/** How a program reads its command line. Lists of flags are written as one string, with spaces between. */
export interface Syntax {
  /** Flags that take a value, in the same word or the next. */
  valued?: string;
  /** Short flags whose optional value can only follow in the same word, as in `sed -i.bak`. */
  attached?: string;
  /** Flags end at the first operand, as they do for a program that starts another. */
  stopAtOperand?: boolean;
  /** `-check` is one flag and not five, as in programs written in Go. */
  singleDash?: boolean;
}

interface Flag {
  name: string;
  value?: string;
}

export class Options {
  readonly flags: Flag[] = [];
  readonly operands: string[] = [];
  /** How many operands came before `--`, if there was one. */
  separatorAt: number | undefined;

  has(names: string | undefined): boolean {
    return this.flags.some(({ name }) => isListed(names, name));
  }

  values(names: string | undefined): string[] {
    return this.flags.flatMap(({ name, value }) =>
      value !== undefined && isListed(names, name) ? [value] : [],
    );
  }

  value(names: string | undefined): string | undefined {
    return this.values(names).at(-1);
  }
}

export function isFlag(word: string): boolean {
  return word.length > 1 && word.startsWith('-');
}

export function parseOptions(args: readonly string[], syntax: Syntax = {}): Options {
  const options = new Options();
  let flagsEnded = false;
  for (let at = 0; at < args.length; at++) {
    const word = args[at] ?? '';
    if (flagsEnded || !isFlag(word)) {
      options.operands.push(word);
      flagsEnded ||= syntax.stopAtOperand === true;
    } else if (word === '--') {
      options.separatorAt = options.operands.length;
      flagsEnded = true;
    } else {
      for (const flag of flagsIn(word, syntax)) {
        if (flag.value === undefined && isListed(syntax.valued, flag.name)) flag.value = args[++at];
        options.flags.push(flag);
      }
    }
  }
  return options;
}

export function flagsIn(word: string, syntax: Syntax): Flag[] {
  if (word.startsWith('--') || syntax.singleDash || isListed(syntax.valued, word)) {
    const equals = word.indexOf('=');
    return [equals < 0 ? { name: word } : { name: word.slice(0, equals), value: word.slice(equals + 1) }];
  }
  const flags: Flag[] = [];
  for (let at = 1; at < word.length; at++) {
    const name = `-${word.charAt(at)}`;
    const takesRest = isListed(syntax.valued, name) || isListed(syntax.attached, name);
    if (takesRest && at + 1 < word.length) return [...flags, { name, value: word.slice(at + 1) }];
    flags.push({ name });
  }
  return flags;
}
