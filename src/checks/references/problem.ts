import type { Problem } from '../../model/finding.ts';
import type { StaleReference, When } from '../../project/references/index.ts';

/** `lapsed`: what the reference named lives on under another name, so a Never rule about it has stopped working. */
export function problemOf(
  { file, line, column, endLine, endColumn, subject, doubtful, rule, fix }: StaleReference,
  { message, help, lapsed }: { message: string; help: string; lapsed: boolean },
): Problem {
  const severity = doubtful ? 'notice' : lapsed && rule?.tier === 'never' ? 'error' : 'warning';
  return { severity, file, line, column, endLine, endColumn, message, help, subject, ...(fix && { fix }) };
}

export function describeWhen(when: When): string {
  return when ? `in ${when.id.slice(0, 7)} (${when.date})` : 'in this change';
}
