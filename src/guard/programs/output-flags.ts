import type { Process } from '../trace/process.ts';
import { UNKNOWN } from '../unknown.ts';

const OUTPUT_FLAG = /^(?:-o|--?out(?:put)?(?:-?(?:file|dir|path))?|--\w+_out)(?:=(.*))?$/is;

/** Most programs that write a file are told where with `-o` or `--out…`. Elsewhere the value is a format, like `json`. */
export function noteOutputFlags(process: Process, program: string): void {
  for (const [index, word] of process.args.entries()) {
    const match = OUTPUT_FLAG.exec(word);
    const value = match && (match[1] ?? process.args[index + 1]);
    if (!value || /[=:{,]/.test(value) || !(value.includes('/') || process.kind(value))) continue;
    const path = process.resolve(value);
    const kind = process.kind(value);
    process.record({
      type: kind === 'file' ? 'modify' : 'create',
      path: kind === 'directory' ? `${path}/${UNKNOWN}` : path,
      writer: program,
    });
  }
}
