import type { Project } from './project.ts';

/** One file's difference between the base and the work tree. */
export type PathChange =
  | { status: 'added' | 'modified' | 'deleted'; path: string }
  | { status: 'renamed'; path: string; from: string };

/** What a pull request, or `--base`, is held against. */
export interface Comparison {
  base: Project;
  changes: readonly PathChange[];
}
