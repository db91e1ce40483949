import { MAX_SCRIPT_LENGTH } from '../limits.ts';
import type { Process } from '../trace/process.ts';
import { UNKNOWN } from '../unknown.ts';

const MAX_ALTERNATIVES = 5000;

/** What an expression may stand for. A list and one of its items look alike: both are "any of these". */
export interface Value {
  texts: readonly string[];
  /** The elements of a list or tuple that is written out. */
  items?: readonly Value[];
  /** The last name in `os.path`, or the module of `require('fs')`. */
  name?: string;
  /** Set for `mode='w'` among a call's arguments. */
  keyword?: string;
}

export interface Callee {
  object?: Value;
  name: string;
}

export interface Call {
  process: Process;
  /** The texts that each positional argument may have. */
  args: readonly (readonly string[])[];
  keywords: readonly Value[];
  /** The code has conditions, which may well keep it away from some of the files that it lists. */
  isSelective: boolean;
  /** What the code looks for in order to replace it. */
  replaced: Set<string>;
  changeDirectory: (directory: string) => void;
}

export const UNKNOWN_VALUE: Value = { texts: [UNKNOWN] };

/** Every way to join one text of each part. */
export function joined(
  parts: readonly (readonly string[])[],
  join: (left: string, right: string) => string,
): string[] {
  const [first = [UNKNOWN], ...rest] = parts;
  return rest.reduce<string[]>(
    (lefts, rights) => {
      const isTooMuch =
        lefts.length * rights.length > MAX_ALTERNATIVES || (lefts[0]?.length ?? 0) > MAX_SCRIPT_LENGTH;
      return isTooMuch ? [UNKNOWN] : lefts.flatMap((left) => rights.map((right) => join(left, right)));
    },
    [...first],
  );
}

export function anyOf(values: readonly Value[]): Value {
  return { items: values, texts: values.flatMap(({ texts }) => texts).slice(0, MAX_ALTERNATIVES) };
}

export const concatenate = (left: string, right: string) => left + right;

export const joinPath = (left: string, right: string) => (right.startsWith('/') ? right : `${left}/${right}`);

/** One placeholder of `'%s' % x` or `'{}'.format(x)`. */
export function fillIn(template: string, text: string): string {
  return template.replace(/%[sd]|\{\d*\}/, () => text);
}

/** A single text is a string and not a list, and a character of it is no path. */
export function itemOf({ texts }: Value, index: string | undefined): Value {
  if (texts.length < 2) return UNKNOWN_VALUE;
  return /^\d+$/.test(index ?? '') ? { texts: [texts[Number(index)] ?? UNKNOWN] } : { texts };
}

/** What the name at `index` may be in `for a, b in rows`. */
export function columnOf({ items: rows }: Value, index: number): Value {
  return rows ? anyOf(rows.map((row) => row.items?.[index] ?? UNKNOWN_VALUE)) : UNKNOWN_VALUE;
}
