import { isListed } from '../table.ts';
import type { Token } from './tokens.ts';

const END: Token = { type: 'symbol', text: 'end of code' };

/** How far ahead the parameters of an arrow function are looked for. */
const MAX_PARAMETER_TOKENS = 24;

/** A place in a list of tokens. */
export class Cursor {
  at = 0;
  private readonly tokens: readonly Token[];

  constructor(tokens: readonly Token[]) {
    this.tokens = tokens;
  }

  get isAtEnd(): boolean {
    return this.at >= this.tokens.length;
  }

  peek(offset = 0): Token {
    return this.tokens[this.at + offset] ?? END;
  }

  take(): Token {
    return this.tokens[this.at++] ?? END;
  }

  /** Moves on if the next token is in `list`. */
  accept(list: string): boolean {
    const isNext = isListed(list, this.peek().text);
    if (isNext) this.at++;
    return isNext;
  }

  /** `(a, b) =>` comes next. */
  startsArrowFunction(): boolean {
    const ahead = this.tokens.slice(this.at, this.at + MAX_PARAMETER_TOKENS).map(({ text }) => text);
    return isListed('( async', ahead[0] ?? '') && ahead[ahead.indexOf(')') + 1] === '=>';
  }

  /** The `file` in `((file) => …)` or `do |file|`. */
  callbackParameter(): Token | undefined {
    return this.tokens
      .slice(this.at, this.at + 4)
      .find(({ type, text }) => type === 'name' && !isListed('do async function', text));
  }
}
