import type { TextEdit } from '../../model/finding.ts';
import type { Rule } from '../../model/rule.ts';
import type { Step } from '../../repo/history.ts';
import type { Runner } from '../../repo/tasks.ts';

/** The commit that took something away. Undefined for a change that is still under way. */
export type When = { id: string; date: string } | undefined;

export function whenOf({ commit }: Step): When {
  return commit && { id: commit.id, date: commit.date };
}

interface Reference {
  file: string;
  /** The offset in the file's text. */
  start: number;
  line: number;
  column: number;
  endLine: number;
  endColumn: number;
  /** The path or command as written. */
  subject: string;
  /** The text could well mean something else. */
  doubtful: boolean;
  /** The enforceable rule whose target this is. */
  rule?: Rule;
  /** Only where it is certain. */
  fix?: TextEdit;
}

type PathEvidence =
  | { cause: 'case'; actual: string }
  | { cause: 'moved'; from: string; to: string; certain: boolean; when: When }
  | { cause: 'removed'; from: string; when: When; similar?: string }
  | { cause: 'misplaced'; guarded: string; actual: string }
  | { cause: 'absent'; directory: string; similar?: string; shallow: boolean };

type CommandEvidence =
  | { cause: 'renamed'; taskFile: string; to: string; when: When }
  | { cause: 'removed'; taskFile: string; when: When }
  | { cause: 'absent'; taskFile: string; similar?: string; definedIn: string[] }
  | { cause: 'no-task-file'; taskFile: string }
  | { cause: 'no-package'; name: string };

export interface StalePath extends Reference {
  kind: 'path';
  evidence: PathEvidence;
}

export interface StaleCommand extends Reference {
  kind: 'command';
  runner: Runner;
  task: string;
  evidence: CommandEvidence;
}

export type StaleReference = StalePath | StaleCommand;
