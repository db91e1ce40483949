import { CONFIG_PATH } from '../model/layout.ts';
import type { PathChange } from '../model/path-change.ts';
import { UserError } from '../model/user-error.ts';
import { changesSince, mergeBase } from '../repo/changes.ts';
import { commitSnapshot } from '../repo/commit.ts';
import { loadProject, type Project, type ProjectSource } from './project.ts';

/** What a pull request, or `--base`, is held against. */
export interface Comparison {
  base: Project;
  changes: readonly PathChange[];
}

/** Holds the work tree against its merge base with `ref`. */
export function compareWith(project: Project, ref: string): Comparison {
  const { git } = project;
  if (!git) {
    throw new UserError('There is no git repository here to compare with.', 'Leave out `--base`.');
  }
  const commit = mergeBase(git, ref);
  const base = loadBase({ snapshot: commitSnapshot(git, commit), git, commit });
  return { base, changes: changesSince(git, commit) };
}

/** A change that mends a broken config must be able to pass, so such a base gets the defaults. */
function loadBase(source: ProjectSource): Project {
  try {
    return loadProject(source);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return loadProject({ ...source, snapshot: source.snapshot.with([{ path: CONFIG_PATH, remove: true }]) });
  }
}
