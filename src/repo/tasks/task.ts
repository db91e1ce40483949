export type Runner = 'package' | 'make' | 'just';

export interface Task {
  runner: Runner;
  name: string;
  /** Its shell commands, one to a line. */
  body: string;
  /** Where it is defined, which may be an included file. */
  file: string;
}

/** What one runner offers in one directory. */
export interface TaskList {
  file: string;
  tasks: Task[];
  /** Globs of further names that may run: pattern rules, computed names, or `*` when part of the list cannot be read. */
  patterns: string[];
}
