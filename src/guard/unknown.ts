import { MAX_FILE_BYTES } from './limits.ts';

/**
 * Stands for text that only running the command would reveal. It travels inside ordinary strings, so
 * `gen/$NAME.ts` is still known to lie in `gen/`. The character is one that Unicode never assigns.
 */
export const UNKNOWN = '\uFFFF';

export function isKnown(text: string): boolean {
  return !text.includes(UNKNOWN);
}

/** Undefined when it cannot be known. */
export type Truth = boolean | undefined;

export function not(truth: Truth): Truth {
  return truth === undefined ? undefined : !truth;
}

export function combine(operator: '&&' | '||', truths: readonly Truth[]): Truth {
  const decisive = operator === '||';
  if (truths.includes(decisive)) return decisive;
  return truths.includes(undefined) ? undefined : !decisive;
}

/** What a command prints. It is worked out only if something reads it. */
export type Output = () => string;

export const UNKNOWN_OUTPUT: Output = () => UNKNOWN;
export const NO_OUTPUT: Output = () => '';

/** One output after another. A large file may be printed, so too much text is unknown and not an error. */
export function concatenated(outputs: readonly Output[]): Output {
  return () => {
    let text = '';
    for (const output of outputs) {
      text += output();
      if (text.length > MAX_FILE_BYTES) return UNKNOWN;
    }
    return text;
  };
}

export function linesOf(text: string, separator = '\n'): string[] {
  const lines = text.split(separator);
  return lines.at(-1) === '' ? lines.slice(0, -1) : lines;
}

export function joinLines(lines: readonly string[], separator = '\n'): string {
  return lines.map((line) => line + separator).join('');
}
