import type { LintResult } from '../../lint/index.ts';
import { plain } from '../plain.ts';
import { tally } from './tally.ts';

export function findingsAsText({ findings }: LintResult): string {
  const entries = findings.map(({ file, line, column, severity, check, message, help }) =>
    [
      plain(`${file}:${line}:${column}  ${severity}  ${check}`),
      `  ${plain(message)}`,
      `  ${plain(help)}`,
    ].join('\n'),
  );
  return [...entries, findings.length === 0 ? 'No findings.' : `${tally(findings)}.`].join('\n\n');
}
