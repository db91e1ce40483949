import type { Problem } from '../../model/finding.ts';
import type { Rule } from '../../model/rule.ts';

/** The part of a problem that says which rule it is about. */
export function aboutRule({
  file,
  line,
  column,
  endLine,
  text,
}: Rule): Pick<Problem, 'file' | 'line' | 'column' | 'endLine' | 'subject'> {
  return { file, line, column, endLine, subject: text };
}
