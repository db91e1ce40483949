import type { Problem } from '../../model/finding.ts';
import type { InstructionFile } from '../../project/project.ts';
import { positionAt } from '../../repo/text.ts';
import type { Check } from '../check.ts';

export const unreadableFile: Check = {
  id: 'unreadable-file',
  summary: 'An instruction file is too large, too tangled or in an unknown encoding.',
  run: ({ files }) => files.flatMap(problemsOf),
};

function problemsOf({ path, text, encoding, unreadable }: InstructionFile): Problem[] {
  const about = { severity: 'error' as const, file: path, subject: path };
  if (unreadable) {
    const message = `This file was not read, because ${unreadable}. None of its rules is checked or enforced.`;
    const help = 'Split it, and move data or generated text into a code block or into a file of its own.';
    return [{ ...about, line: 1, column: 1, message, help }];
  }
  if (encoding !== 'unknown') return [];
  return [
    {
      ...about,
      ...positionAt(text, Math.max(text.search(/[\ufffd\0]/), 0)),
      message:
        'This file is not valid UTF-8 and does not say what it is, so agents receive parts of it garbled.',
      help: 'Open it in the encoding that it was written in, and save it as UTF-8.',
    },
  ];
}
