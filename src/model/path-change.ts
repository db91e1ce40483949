/** One file's difference between two states of a repository. */
export type PathChange =
  | { status: 'added' | 'modified' | 'deleted'; path: string }
  | { status: 'renamed'; path: string; from: string };
