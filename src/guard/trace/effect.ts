import type { Place } from '../world/paths.ts';

export type FileAction = 'read' | 'create' | 'modify' | 'delete' | 'stage';

/**
 * `restore` puts back what git already has. `format` is a formatter's pass over a directory.
 * Some rules let these through, since they are no one's edit.
 */
export type Manner = 'restore' | 'format';

export interface FileEffect {
  type: FileAction;
  /** Absolute. */
  path: string;
  manner?: Manner;
  /** Set when a program that the guard does not know, perhaps a generator, is told to put its output here. */
  writer?: string;
}

export interface RunEffect {
  type: 'run';
  argv: readonly string[];
  /** The upper-case variables that the call has set, as `NAME=value`. */
  assignments: readonly string[];
  cwd: string;
  /** The wrappers, shells and tasks that lead to it, outermost first. */
  via: readonly (readonly string[])[];
  /** It is in the body of a package script, make target or script file. */
  isInTask: boolean;
  isPiped: boolean;
  /** The branches that it pushes to, or else the current one. */
  branches: () => readonly string[];
}

interface DependencyEffect {
  type: 'dependency';
  place: Place;
}

/** One thing that a tool call would do. */
export type Effect = FileEffect | RunEffect | DependencyEffect;
