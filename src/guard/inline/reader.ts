// Skims code for calls and for the strings that reach them. It knows no control flow and never gives up:
// what it cannot read is an unknown value.
import { LimitError, MAX_DEPTH } from '../limits.ts';
import { isListed } from '../programs/options.ts';
import { parentPath } from './computations.ts';
import { tokenize, type Language, type Token } from './tokens.ts';
import {
  anyOf,
  columnOf,
  concatenate,
  fillIn,
  itemOf,
  joined,
  joinPath,
  UNKNOWN_VALUE,
  type Callee,
  type Value,
} from './value.ts';

/** Outlives one reading, so that a second one knows of names that are bound after their use. */
export interface Program {
  language: Language;
  variables: Map<string, Value>;
  parametersByFunction: Map<string, string[]>;
  call(callee: Callee, args: readonly Value[]): Value;
}

const CLOSERS: Partial<Record<string, string>> = { '(': ')', '[': ']', '{': '}' };
const MAX_TARGETS = 8;
const ITERATORS = 'forEach map each filter';

export class Reader {
  private readonly tokens: readonly Token[];
  private readonly program: Program;
  private at = 0;
  private depth = 0;

  constructor(tokens: readonly Token[], program: Program) {
    this.tokens = tokens;
    this.program = program;
  }

  /** The values up to `closer`, one for each part between commas. */
  sequence(closer?: string): Value[] {
    if (++this.depth > MAX_DEPTH * 5) throw new LimitError('it is nested too deeply');
    const values: Value[] = [];
    let isFirstOfPart = true;
    while (this.at < this.tokens.length && !(closer && this.accept(closer))) {
      if (this.accept(',')) isFirstOfPart = true;
      else if (!this.accept('\n')) {
        const value = this.statement();
        if (isFirstOfPart) values.push(value);
        isFirstOfPart = false;
      }
    }
    this.depth--;
    return values;
  }

  private statement(): Value {
    if (this.accept('for')) return this.loop();
    if (this.accept('def function')) return this.definition();
    const isKeywordArgument = this.program.language === 'python' && this.depth > 1;
    const start = this.at;
    const names = this.names(!isKeywordArgument && this.program.language === 'python');
    const hasType = this.peek().text === ':' && isListed('Path str string', this.peek(1).text);
    if (hasType) this.at += 2;
    if (names.length === 0 || !this.accept('=')) {
      this.at = start;
      return this.expression();
    }
    const values = names.map((_, index) =>
      index === 0 || this.accept(',') ? this.expression() : UNKNOWN_VALUE,
    );
    if (!isKeywordArgument)
      names.forEach((name, index) => this.program.variables.set(name, values[index] ?? UNKNOWN_VALUE));
    return { ...UNKNOWN_VALUE, ...values[0], keyword: names[0] };
  }

  /** `a`, or with `several` also `a, b`. */
  private names(several: boolean): string[] {
    const names: string[] = [];
    while (this.peek().type === 'name') {
      names.push(this.peek().text);
      this.at++;
      if (!several || names.length > MAX_TARGETS || !this.accept(',')) break;
    }
    return names;
  }

  private loop(): Value {
    const isBracketed = this.accept('(');
    this.accept('const let var my');
    const names = this.names(true);
    const source = this.accept('in of') ? this.expression() : UNKNOWN_VALUE;
    for (const [index, name] of names.entries())
      this.program.variables.set(
        name,
        names.length === 1 ? { texts: source.texts } : columnOf(source, index),
      );
    if (isBracketed) this.sequence(')');
    return UNKNOWN_VALUE;
  }

  private definition(): Value {
    const { text: name, type } = this.peek();
    if (type !== 'name' || this.peek(1).text !== '(') return UNKNOWN_VALUE;
    const parameters: string[] = [];
    for (this.at += 2; this.at < this.tokens.length && !this.accept(')'); this.at++) {
      if (isListed('( ,', this.peek(-1).text)) parameters.push(this.peek().text);
    }
    this.program.parametersByFunction.set(name, parameters);
    for (const parameter of parameters) {
      this.program.variables.set(
        parameter,
        this.program.variables.get(`${name}(${parameter})`) ?? UNKNOWN_VALUE,
      );
    }
    return UNKNOWN_VALUE;
  }

  private expression(): Value {
    let value = this.operand();
    for (let operator = this.peek().text; this.accept('+ / %'); operator = this.peek().text) {
      const join = operator === '+' ? concatenate : operator === '/' ? joinPath : fillIn;
      value = { texts: joined([value.texts, this.operand().texts], join) };
    }
    return value;
  }

  private operand(): Value {
    let value = this.primary();
    for (;;) {
      if (this.accept('[')) value = itemOf(value, this.sequence(']')[0]?.name);
      else if (this.peek(1).type === 'name' && this.accept('. ::')) value = this.member(value);
      else return value;
    }
  }

  private primary(): Value {
    const token = this.peek();
    this.at++;
    if (token.type === 'string') return this.interpolate(token.parts);
    const closer = token.type === 'symbol' ? CLOSERS[token.text] : undefined;
    if (closer) return anyOf(this.sequence(closer));
    if (token.type === 'symbol') return UNKNOWN_VALUE;
    if (isListed('await new', token.text)) return this.primary();
    const args = isListed('in of if and or not return with else', token.text) ? undefined : this.arguments();
    if (args) return this.call({ name: token.text }, args);
    return { name: token.text, ...(this.program.variables.get(token.text) ?? UNKNOWN_VALUE) };
  }

  private member(object: Value): Value {
    const name = this.peek().text;
    this.at++;
    if (name === 'argv') return this.program.variables.get('.argv') ?? UNKNOWN_VALUE;
    if (name === 'parent') return { texts: object.texts.map(parentPath) };
    if (name === 'name') return this.program.call({ name: 'basename' }, [{ texts: object.texts }]);
    const item =
      isListed(ITERATORS, name) &&
      this.tokens
        .slice(this.at, this.at + 4)
        .find(({ type, text }) => type === 'name' && !isListed('do async function', text));
    if (item) this.program.variables.set(item.text, object);
    const args = this.arguments();
    if (!args) return { ...UNKNOWN_VALUE, name };
    if (isListed('filter sort keys', name)) return object;
    // The first of each pair is a key, or the directory of a walk.
    if (name === 'items' || name === 'walk') return anyOf([anyOf([args[0] ?? object])]);
    return name === 'format'
      ? {
          texts: joined(
            [object, ...args].map(({ texts }) => texts),
            fillIn,
          ),
        }
      : this.call({ object, name }, args);
  }

  /** Perl and Ruby let a call go without brackets. */
  private arguments(): Value[] | undefined {
    if (this.accept('(')) return this.sequence(')');
    const hasHandle = this.peek(-1).text === 'open' && this.peek(1).text === ',';
    if (this.program.language !== 'perl-like' || (this.peek().type !== 'string' && !hasHandle))
      return undefined;
    const args = [this.expression()];
    while (this.accept(',')) args.push(this.expression());
    return args;
  }

  private call(callee: Callee, args: readonly Value[]): Value {
    const { variables, parametersByFunction } = this.program;
    const parameters = callee.object ? undefined : parametersByFunction.get(callee.name);
    if (!parameters) return this.program.call(callee, args);
    for (const [index, parameter] of parameters.entries()) {
      const key = `${callee.name}(${parameter})`;
      variables.set(key, anyOf([variables.get(key) ?? { texts: [] }, args[index] ?? UNKNOWN_VALUE]));
    }
    return UNKNOWN_VALUE;
  }

  private interpolate(parts: readonly string[]): Value {
    const valueOf = (code: string) =>
      new Reader(tokenize(code, this.program.language), this.program).expression();
    return {
      texts: joined(
        parts.map((part, index) => (index % 2 === 0 ? [part] : valueOf(part).texts)),
        concatenate,
      ),
    };
  }

  private peek(offset = 0): Token {
    return this.tokens[this.at + offset] ?? { type: 'symbol', text: 'end of code' };
  }

  private accept(list: string): boolean {
    const isNext = isListed(list, this.peek().text);
    if (isNext) this.at++;
    return isNext;
  }
}
