import { runInlineCode } from '../inline/index.ts';
import type { Language } from '../inline/tokens.ts';
import type { Process, Program } from '../trace/process.ts';
import { readAll } from './filters.ts';
import { parseOptions, type Options, type Syntax } from './options.ts';
import { editInPlace, readSubstitutions } from './substitutions.ts';
import type { Table } from './table.ts';

interface Interpreter extends Syntax {
  language: Language;
  /** Flags whose value is code. */
  code: string;
  /** Flags with which it runs nothing. */
  checks?: string;
}

const NODE_VALUED = '-r --require --import --input-type --loader --env-file';

export const INTERPRETERS: Table<Program> = {
  python(process) {
    const at = process.args.findIndex((word) => word === '-m' || word === '-c' || !word.startsWith('-'));
    if (process.args[at] === '-m') return process.exec(process.args.slice(at + 1));
    interpret(process, { language: 'python', code: '-c', valued: '-W -X' });
  },
  'node nodejs tsx ts-node'(process) {
    const args = process.args
      .map((word) => (word === '-pe' ? '-p' : word))
      .filter((word, at, all) => word !== '-p' || all[at + 1] !== '-e');
    interpretJavaScript(process.with({ argv: ['node', ...args] }));
  },
  deno: (process) =>
    process.args[0] === 'eval'
      ? runInlineCode(process, 'javascript', process.args.at(-1) ?? '', [])
      : undefined,
  'perl ruby': (process) =>
    interpret(process, {
      language: 'perl-like',
      code: '-e -E',
      valued: '-I -r',
      attached: '-i -M -m -F',
      checks: '-c',
    }),
  php: (process) => interpret(process, { language: 'perl-like', code: '-r', valued: '-d', checks: '-l' }),
};

export function interpretJavaScript(process: Process): void {
  interpret(process, {
    language: 'javascript',
    code: '-e --eval -p --print',
    valued: NODE_VALUED,
    checks: '-c --check -v --version --test',
  });
}

function interpret(process: Process, interpreter: Interpreter): void {
  const valued = `${interpreter.valued ?? ''} ${interpreter.code}`;
  const options = parseOptions(process.args, { ...interpreter, valued, stopAtOperand: true });
  const { language } = interpreter;
  const [file = '-', ...rest] = options.operands;
  if (options.has(interpreter.checks)) return;
  if (options.has(interpreter.code)) {
    const code = options.values(interpreter.code).join('\n');
    if (language === 'perl-like') filterFiles(process, options, code);
    runInlineCode(process, language, code, options.operands);
  } else if (file === '-' || process.trace.files.isWritten(process.resolve(file))) {
    runInlineCode(process, language, process.read(file)(), rest);
  } else process.child(options.operands).recordRun();
  process.trace.hasBlindSpot = true;
}

/** `perl -pe` and `ruby -pe` work through their operands as sed does. */
function filterFiles(process: Process, options: Options, code: string): void {
  const hasVariables = /[$@][a-z{]/i.test(code);
  if (options.has('-i'))
    editInPlace(process, options.operands, hasVariables ? undefined : readSubstitutions(code, 'extended'));
  else if (options.has('-p -n')) readAll(process, options.operands);
}
