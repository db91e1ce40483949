export const REPORT_VERSION = 1;

/** In the order of the report, the most urgent first. */
export const REPORT_KINDS = [
  'lost-backing',
  'matches-nothing',
  'gone',
  'uncovered-directory',
  'often-broken',
  'review-due',
  'subject-changed',
  'near-limit',
] as const;

export type ReportKind = (typeof REPORT_KINDS)[number];

/** In `evidence` and `action`, repository text stands in code spans made by `code()`. */
export interface Observation {
  kind: ReportKind;
  file: string;
  line: number;
  /** The path, command or rule as written. */
  subject: string;
  evidence: string;
  action: string;
}

export interface ReportEntry extends Observation {
  /** The same from month to month while the cause is, wherever the line moves. */
  id: string;
}

/** How often the guard refused a rule's calls in this clone. */
export interface Firing {
  rule: string;
  text: string;
  count: number;
  /** YYYY-MM-DD. Absent when it never fired. */
  last?: string;
}

export interface Report {
  /** YYYY-MM-DD. */
  date: string;
  /** With less than the full history, some entries cannot be found and others have no date. */
  history: 'full' | 'shallow' | 'none';
  entries: ReportEntry[];
  /** Empty where the guard has never refused anything, as in CI. */
  firings: Firing[];
}
