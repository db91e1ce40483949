import { lazy } from '../lazy.ts';
import { UNKNOWN_OUTPUT, type Output } from '../unknown.ts';

/** Standard input. Commands that share one take turns at it, as in `while read`. */
export class Input {
  position = 0;
  linesRead = 0;
  /** False for the agent's own input, which a program such as `rg` does not read. */
  readonly isPiped: boolean;
  private readonly text: Output;

  constructor(source?: Output) {
    this.isPiped = source !== undefined;
    this.text = lazy(source ?? UNKNOWN_OUTPUT);
  }

  /** What is left now. */
  rest(): Output {
    const start = this.position;
    return () => this.text().slice(start);
  }

  /** Undefined at the end. */
  readLine(separator: string): string | undefined {
    const [text, start] = [this.text(), this.position];
    if (start >= text.length) return undefined;
    const found = text.indexOf(separator, start);
    const end = found < 0 ? text.length : found;
    this.position = end + 1;
    this.linesRead++;
    return text.slice(start, end);
  }
}
