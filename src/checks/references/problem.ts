import type { Problem } from '../../model/finding.ts';
import type { Project } from '../../project/project.ts';
import type { StaleReference, When } from '../../project/references/index.ts';
import { positionAt } from '../../repo/text.ts';

/** A stale reference as a problem. `lapsed` means that a rule's target lives on under another name. */
export function problemOf(
  project: Project,
  { file, start, end, subject, doubtful, rule, fix }: StaleReference,
  { message, help, lapsed }: { message: string; help: string; lapsed: boolean },
): Problem {
  const text = project.files.find(({ path }) => path === file)?.text ?? '';
  const { line: endLine, column: endColumn } = positionAt(text, end);
  const severity = doubtful ? 'notice' : lapsed && rule?.tier === 'never' ? 'error' : 'warning';
  return {
    severity,
    file,
    ...positionAt(text, start),
    endLine,
    endColumn,
    message,
    help,
    subject,
    ...(fix && { fix }),
  };
}

export function describeWhen(when: When): string {
  return when ? `in ${when.id.slice(0, 7)} (${when.date})` : 'in this change';
}
