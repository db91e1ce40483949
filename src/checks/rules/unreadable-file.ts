import type { Problem } from '../../model/finding.ts';
import type { Rule } from '../../model/rule.ts';
import type { InstructionFile } from '../../project/project.ts';
import { positionAt } from '../../repo/text.ts';
import type { Check } from '../check.ts';
import { aboutRule } from './rule-place.ts';

export const unreadableFile: Check = {
  id: 'unreadable-file',
  summary: 'An instruction file or a rule is too large, too tangled or in an unknown encoding.',
  run: ({ files, rules }) => [...files.flatMap(problemsOf), ...rules.flatMap(unreadRule)],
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

function unreadRule(rule: Rule): Problem[] {
  if (!rule.unread) return [];
  const loss = rule.kind === 'enforceable' ? 'only its other names are enforced' : 'it is not enforced';
  return [
    {
      ...aboutRule(rule),
      severity: 'warning',
      message: `This rule was not read whole, because ${rule.unread}. So ${loss}.`,
      help: 'Give the rule a short sentence of its own, and shorten a long name with a wildcard.',
    },
  ];
}
