// Skims code for calls and for the strings that reach them. It knows no control flow and never gives up:
// what it cannot read is an unknown value.
import { MAX_BRACKET_DEPTH, nestedTooDeeply } from '../limits.ts';
import { isListed } from '../table.ts';
import { parentPath } from './computations.ts';
import { Cursor } from './cursor.ts';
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
  environment(name: string | undefined): Value;
  call(callee: Callee, args: readonly Value[]): Value;
}

const CLOSERS: Partial<Record<string, string>> = { '(': ')', '[': ']', '{': '}' };
const MAX_TARGETS = 8;
const ITERATORS = 'forEach map each filter';
const ENVIRONMENTS = 'env environ ENV';
/** A bracket after one of these does not make it a call. */
const KEYWORDS = 'in of if and or not return with else';

export class Reader {
  private readonly tokens: Cursor;
  private readonly program: Program;
  private depth = 0;

  constructor(tokens: readonly Token[], program: Program) {
    this.tokens = new Cursor(tokens);
    this.program = program;
  }

  /** The values up to `closer`, one for each part between commas. */
  sequence(closer?: string): Value[] {
    if (++this.depth > MAX_BRACKET_DEPTH) throw nestedTooDeeply();
    const values: Value[] = [];
    let isFirstOfPart = true;
    while (!this.tokens.isAtEnd && !(closer && this.tokens.accept(closer))) {
      if (this.tokens.accept(',')) isFirstOfPart = true;
      else if (!this.tokens.accept('\n')) {
        const value = this.statement();
        if (isFirstOfPart) values.push(value);
        isFirstOfPart = false;
      }
    }
    this.depth--;
    return values;
  }

  private statement(): Value {
    if (this.tokens.accept('for')) return this.loop();
    if (this.tokens.accept('def function'))
      return this.tokens.peek(1).text === '(' ? this.definition(this.tokens.take().text) : UNKNOWN_VALUE;
    if (this.tokens.peek().text === 'import' && this.tokens.peek(2).text === 'as')
      this.program.variables.set(this.tokens.peek(3).text, {
        ...UNKNOWN_VALUE,
        name: this.tokens.peek(1).text,
      });
    const isKeywordArgument = this.program.language === 'python' && this.depth > 1;
    const start = this.tokens.at;
    const names = this.names(!isKeywordArgument && this.program.language === 'python');
    const hasType = this.tokens.peek().text === ':' && isListed('Path str string', this.tokens.peek(1).text);
    if (hasType) this.tokens.at += 2;
    if (names.length === 0 || !this.tokens.accept('=')) {
      this.tokens.at = start;
      return this.expression();
    }
    if (this.tokens.startsArrowFunction()) return this.definition(names[0] ?? '');
    const values = names.map((_, index) =>
      index === 0 || this.tokens.accept(',') ? this.expression() : UNKNOWN_VALUE,
    );
    if (!isKeywordArgument)
      names.forEach((name, index) => this.program.variables.set(name, values[index] ?? UNKNOWN_VALUE));
    return { ...UNKNOWN_VALUE, ...values[0], keyword: names[0] };
  }

  /** `a`, or with `several` also `a, b`. */
  private names(several: boolean): string[] {
    const names: string[] = [];
    while (this.tokens.peek().type === 'name') {
      names.push(this.tokens.take().text);
      if (!several || names.length > MAX_TARGETS || !this.tokens.accept(',')) break;
    }
    return names;
  }

  private loop(): Value {
    const isBracketed = this.tokens.accept('(');
    this.tokens.accept('const let var my');
    const names = this.names(true);
    const source = this.tokens.accept('in of') ? this.expression() : UNKNOWN_VALUE;
    for (const [index, name] of names.entries())
      this.program.variables.set(
        name,
        names.length === 1 ? { texts: source.texts } : columnOf(source, index),
      );
    if (isBracketed) this.sequence(')');
    return UNKNOWN_VALUE;
  }

  /** Starts before the bracket of the parameters. */
  private definition(name: string): Value {
    const parameters: string[] = [];
    for (this.tokens.accept('async'); !this.tokens.isAtEnd && !this.tokens.accept(')'); this.tokens.at++) {
      if (isListed('( ,', this.tokens.peek(-1).text)) parameters.push(this.tokens.peek().text);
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
    for (
      let operator = this.tokens.peek().text;
      this.tokens.accept('+ / %');
      operator = this.tokens.peek().text
    ) {
      const join = operator === '+' ? concatenate : operator === '/' ? joinPath : fillIn;
      value = { texts: joined([value.texts, this.operand().texts], join) };
    }
    return value;
  }

  private operand(): Value {
    let value = this.primary();
    for (;;) {
      if (this.tokens.accept('[')) value = this.item(value, this.sequence(']')[0]);
      else if (this.tokens.peek(1).type === 'name' && this.tokens.accept('. ::')) value = this.member(value);
      else return value;
    }
  }

  private item(list: Value, key: Value | undefined): Value {
    return isListed(ENVIRONMENTS, list.name ?? '')
      ? this.program.environment(key?.texts[0])
      : itemOf(list, key?.name);
  }

  private primary(): Value {
    const token = this.tokens.take();
    if (token.type === 'string') return this.interpolate(token.parts);
    const closer = token.type === 'symbol' ? CLOSERS[token.text] : undefined;
    if (closer) return anyOf(this.sequence(closer));
    if (token.type === 'symbol') return UNKNOWN_VALUE;
    if (isListed('await new', token.text)) return this.primary();
    const args = isListed(KEYWORDS, token.text) ? undefined : this.arguments();
    if (args) return this.call({ name: token.text }, args);
    return { name: token.text, ...(this.program.variables.get(token.text) ?? UNKNOWN_VALUE) };
  }

  private member(object: Value): Value {
    const name = this.tokens.take().text;
    if (object.name === 'env') return this.program.environment(name);
    if (name === 'argv') return this.program.variables.get('.argv') ?? UNKNOWN_VALUE;
    if (name === 'parent') return { texts: object.texts.map(parentPath) };
    if (name === 'name') return this.program.call({ name: 'basename' }, [{ texts: object.texts }]);
    const item = isListed(ITERATORS, name) ? this.tokens.callbackParameter() : undefined;
    if (item) this.program.variables.set(item.text, object);
    const args = this.arguments();
    if (!args) return { ...UNKNOWN_VALUE, name };
    if (isListed('filter sort keys', name)) return object;
    // The first of each pair is a key.
    if (name === 'items') return anyOf([anyOf([object])]);
    if (name !== 'format') return this.call({ object, name }, args);
    const parts = [object, ...args].map(({ texts }) => texts);
    return { texts: joined(parts, fillIn) };
  }

  /** Perl and Ruby let a call go without brackets. */
  private arguments(): Value[] | undefined {
    if (this.tokens.accept('(')) return this.sequence(')');
    if (this.program.language !== 'perl-like') return undefined;
    const isOpening = this.tokens.peek(-1).text === 'open';
    if (isOpening) this.tokens.accept('my');
    const hasHandle = isOpening && this.tokens.peek(1).text === ',';
    if (this.tokens.peek().type !== 'string' && this.tokens.peek().text !== 'glob' && !hasHandle)
      return undefined;
    const args = [this.expression()];
    while (this.tokens.accept(',')) args.push(this.expression());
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
}
