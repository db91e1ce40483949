import { withinLength } from '../limits.ts';
import type { Process } from '../trace/process.ts';
import { evaluateCall } from './calls.ts';
import { environmentValue } from './computations.ts';
import { Reader, type Program } from './reader.ts';
import { tokenize, type Language } from './tokens.ts';

/** Records what code given on the command line, or on its input, plainly does to files. */
export function runInlineCode(
  start: Process,
  language: Language,
  code: string,
  argv: readonly string[],
): void {
  if (!start.filesCount) return;
  const tokens = tokenize(withinLength(code), language);
  const isSelective = tokens.some(({ text }) => text === 'if' || text === 'filter' || text === 'unless');
  const replaced = new Set<string>();
  let process = start;
  let isForReal = false;
  const changeDirectory = (directory: string) => {
    process = process.in(directory);
  };
  const program: Program = {
    language,
    variables: new Map([
      ['.argv', { texts: ['', ...argv] }],
      ['__dirname', { texts: ['.'] }],
    ]),
    parametersByFunction: new Map(),
    environment: (name) => ({ texts: environmentValue(process, name) }),
    call(callee, values) {
      process.trace.step();
      const args = values.filter(({ keyword }) => keyword === undefined).map(({ texts }) => texts);
      return evaluateCall(
        callee,
        { process, args, keywords: values, isSelective, replaced, changeDirectory },
        isForReal,
      );
    },
  };
  // The first reading only learns names: a function's arguments, and the variable of a comprehension.
  new Reader(tokens, program).sequence();
  isForReal = true;
  new Reader(tokens, program).sequence();
}
