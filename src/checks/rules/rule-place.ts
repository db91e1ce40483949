import type { Problem } from '../../model/finding.ts';
import { code } from '../../model/prose.ts';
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

/** Where `other` stands, for a message about `rule`. */
export function placeOf(other: Rule, rule: Rule): string {
  return other.file === rule.file ? `line ${other.line}` : code(`${other.file}:${other.line}`);
}
