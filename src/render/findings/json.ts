import type { LintResult } from '../../lint/index.ts';
import { toJson } from '../plain.ts';

/** The fields are named one by one, since each is a promise to the programs that read them. */
export function findingsAsJson({ findings, suppressed }: LintResult): string {
  return toJson({
    findings: findings.map((finding) => ({
      check: finding.check,
      severity: finding.severity,
      file: finding.file,
      line: finding.line,
      column: finding.column,
      endLine: finding.endLine,
      endColumn: finding.endColumn,
      message: finding.message,
      help: finding.help,
      subject: finding.subject,
      fixable: finding.fix !== undefined,
      new: finding.new,
    })),
    suppressed,
  });
}
