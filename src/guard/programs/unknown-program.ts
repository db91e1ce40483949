// What can be said of a program that has no row of its own.
import { nameOf } from '../../model/repo-path.ts';
import { isListed } from '../table.ts';
import { Process, type Outcome } from '../trace/process.ts';
import { isKnown, UNKNOWN } from '../unknown.ts';
import { runScriptFile } from './launchers/shells.ts';
import { programName } from './program-name.ts';

const OUTPUT_FLAG = /^(?:-o|--?out(?:put)?(?:-?(?:file|dir|path))?|--\w+_out)$/i;
const INPUT_FLAG = /^--(?:(?:from-)?env|from|body|var)-?file$/i;

/** For these `-o` means something else, and a path may follow it. */
const OTHER_USES_OF_O = 'jest lsof ps ssh sftp mount pytest unzip test';

const SHELL_SHEBANG = /^#!.*\b(?:ba|z)?sh\b/;

/** A script is followed. Of any other program, only the usual flags for files are understood. */
export function runUnknownProgram(process: Process): Outcome {
  const [path = ''] = process.state.argv;
  process.trace.hasBlindSpot = true;
  noteFileFlags(process, programName(path));
  return path.includes('/') && isKnown(path) && process.checkout() ? runExecutable(process, path) : undefined;
}

function runExecutable(process: Process, path: string): Outcome {
  const { argv } = process.state;
  const isWritten = process.trace.files.isWritten(process.resolve(path));
  if (/\.(ba)?sh$/.test(path)) return runScriptFile(process, argv);
  if (!isWritten && nameOf(path).includes('.')) return undefined;
  const [shebang = ''] = process.peek(path)().slice(0, 100).split('\n');
  if (SHELL_SHEBANG.test(shebang)) return runScriptFile(process, argv);
  if (!isWritten || !shebang.startsWith('#!')) return undefined;
  return process.exec([...shebang.slice(2).trim().split(/\s+/), ...argv]);
}

function noteFileFlags(process: Process, program: string): void {
  for (const [index, word] of process.args.entries()) {
    const [flag = '', ...attached] = word.split('=');
    const value = attached.length > 0 ? attached.join('=') : (process.args[index + 1] ?? '');
    if (INPUT_FLAG.test(flag)) process.read(value.replace(/^[\w.-]+=/, ''));
    else if (OUTPUT_FLAG.test(flag) && !(flag === '-o' && isListed(OTHER_USES_OF_O, program)))
      noteOutput(process, value, program);
  }
}

/** The value of `-o` is often a format, like `json`, so it counts only if it looks like a path. */
function noteOutput(process: Process, value: string, writer: string): void {
  const kind = process.kind(value);
  if (/[=:{,]/.test(value) || !(value.includes('/') || kind)) return;
  const path = process.resolve(value);
  process.record({
    type: kind === 'file' ? 'modify' : 'create',
    path: kind === 'directory' ? `${path}/${UNKNOWN}` : path,
    writer,
  });
}
