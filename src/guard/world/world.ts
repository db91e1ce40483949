export type Kind = 'file' | 'directory' | 'link';

/** `modified` is in milliseconds since 1970. */
export interface Details {
  size: number;
  modified: number;
  mode: number;
}

/** `changed` differs between the index and the work tree, `staged` between HEAD and the index. `addable` is changed or untracked. */
export type GitState = 'tracked' | 'changed' | 'staged' | 'untracked' | 'addable' | 'ignored';

/** A work tree of the guarded repository. Its paths and patterns are relative to `root`. */
export interface Checkout {
  root: string;
  branch(): string | undefined;
  /** Those of `paths` that the base branch has. */
  onBase(paths: readonly string[]): string[];
  /** Those of `paths` that git ignores. */
  ignored(paths: readonly string[]): string[];
  /** This and the next two may also return files that the patterns only nearly match. */
  filesIn(state: GitState, patterns: readonly string[]): string[];
  /** Files that differ between `revision` and the work tree, or across a range. Undefined when there is no such revision. */
  differingFrom(revision: string, patterns: readonly string[]): string[] | undefined;
  /** Files that lose changes which the base branch already has, if the work tree goes back to `revision`. */
  rewoundBy(revision: string, patterns: readonly string[]): string[];
  /** Whether `revision` names `HEAD`, the base branch or its copy on the remote. */
  isBase(revision: string): boolean;
}

/** All that the guard may know of a machine. Paths are absolute and use "/"; a Windows drive is `/c:`. */
export interface World {
  /** The first is the one that holds the guard. */
  checkouts: readonly [Checkout, ...Checkout[]];
  /** Where grants and the refusal log are kept. */
  stateDirectory: string;
  home: string;
  windows: boolean;
  ignoresCase: boolean;
  /** Does not follow a link at the end of `path`. */
  kind(path: string): Kind | undefined;
  details(path: string): Details | undefined;
  linkTarget(path: string): string;
  entries(directory: string): ReadonlyMap<string, Kind>;
  /** Undefined when the file is absent, unreadable or very large. */
  text(path: string): string | undefined;
}
