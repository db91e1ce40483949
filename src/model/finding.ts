/** Most severe first. */
export const SEVERITIES = ['error', 'warning', 'notice'] as const;

export type Severity = (typeof SEVERITIES)[number];

/** Replaces the range `start`..`end` of a file's decoded text. */
export interface TextEdit {
  start: number;
  end: number;
  text: string;
}

/** What a check reports. In `message` and `help`, repository text stands in code spans made by `code()`. */
export interface Problem {
  severity: Severity;
  file: string;
  line: number;
  column: number;
  endLine?: number;
  endColumn?: number;
  /** What is wrong, with the evidence. */
  message: string;
  /** What to do about it. */
  help: string;
  /** The path, command or rule as written. */
  subject: string;
  /** Tells apart problems with the same check, file and subject. It must hold no line number or size. */
  variant?: string;
  /** How `lint --fix` mends it: by an edit of `file`, or by running `sync`. */
  fix?: TextEdit | 'sync';
  /** The line holds a secret, so no output may quote it. */
  confidential?: boolean;
}

export interface Finding extends Problem {
  check: string;
  /** Set when there is a base to compare with. */
  new?: boolean;
}

export function isAtLeast(severity: Severity, threshold: Severity): boolean {
  return SEVERITIES.indexOf(severity) <= SEVERITIES.indexOf(threshold);
}

export function mostSevereFirst(findings: readonly Finding[]): Finding[] {
  return findings.toSorted((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity));
}

/** Without a base to compare with, every finding counts as new. */
export function isNew(finding: Finding): boolean {
  return finding.new !== false;
}

/** The least severity that fails a run. */
export const FAIL_LEVELS = [...SEVERITIES, 'never'] as const;

export type FailLevel = (typeof FAIL_LEVELS)[number];

/** A finding that the base already had never fails a run. */
export function fails(finding: Finding, level: FailLevel): boolean {
  return level !== 'never' && isNew(finding) && isAtLeast(finding.severity, level);
}
