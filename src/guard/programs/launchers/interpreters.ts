import { runInlineCode } from '../../inline/index.ts';
import type { Language } from '../../inline/tokens.ts';
import type { Table } from '../../table.ts';
import type { Process, Program } from '../../trace/process.ts';
import { parseOptions, type Options, type Syntax } from '../options.ts';
import { readAll } from '../text/filters.ts';
import { DENO_FORMATTER, runFormatter } from '../text/formatters.ts';
import { editInPlace, readEdits } from '../text/substitutions.ts';

interface Interpreter extends Syntax {
  language: Language;
  /** Flags whose value is code. */
  code: string;
  /** Flags with which it runs nothing. */
  checks?: string;
}

const PERL_VARIABLE = /(?<!\\)[$@][a-z{]/i;
const ENV_FILE = '--env-file --env-file-if-exists';
const NODE_VALUED = `-r --require --import --input-type --loader ${ENV_FILE}`;

export const INTERPRETERS: Table<Program> = {
  python(process) {
    const at = process.args.findIndex((word) => word === '-m' || word === '-c' || !word.startsWith('-'));
    if (process.args[at] === '-m') return process.exec(process.args.slice(at + 1));
    interpret(process, { language: 'python', code: '-c', valued: '-W -X' });
  },
  'node nodejs tsx ts-node'(process) {
    if (process.args[0] === '--run') return process.exec(['npm', 'run', ...process.args.slice(1)]);
    // `-pe` and `-p -e` both mean `-p`, which takes the code itself.
    const args = process.args
      .map((word) => (word === '-pe' ? '-p' : word))
      .filter((word, at, all) => word !== '-p' || all[at + 1] !== '-e');
    interpretJavaScript(process.with({ argv: ['node', ...args] }));
  },

  deno(process) {
    if (process.args[0] === 'eval') runInlineCode(process, 'javascript', process.args.at(-1) ?? '', []);
    else runFormatter(process, DENO_FORMATTER);
  },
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
  for (const path of options.values(ENV_FILE)) process.read(path);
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
  const isPlain = options.has('-p') && !PERL_VARIABLE.test(code);
  // With -0, the script sees a whole file at once. Otherwise it sees each line, with its end.
  const split = (text: string) => (options.has('-0') ? [text] : text.split(/(?<=\n)/));
  if (options.has('-i'))
    editInPlace(process, options.operands, isPlain ? readEdits(code, 'extended') : undefined, split);
  else if (options.has('-p -n')) readAll(process, options.operands);
}
