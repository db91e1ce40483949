import { ROOT_INSTRUCTIONS } from '../model/layout.ts';
import type { PathChange } from '../model/path-change.ts';
import { nameOf } from '../model/repo-path.ts';
import type { PathRestriction, PathVerb } from '../model/rule.ts';
import { restricts } from './covered-files.ts';

type Status = 'added' | 'modified' | 'deleted';

/** Reading leaves no trace in a commit, and taking a file out of git is no breach of "never commit". */
const FORBIDDEN: Record<PathVerb, readonly Status[]> = {
  edit: ['added', 'modified', 'deleted'],
  'change-existing': ['modified', 'deleted'],
  create: ['added'],
  delete: ['deleted'],
  commit: ['added', 'modified'],
  read: [],
};

/** The path on which a committed change does what `restriction` forbids. A rename deletes one path and adds another. */
export function violatedPath(restriction: PathRestriction, change: PathChange): string | undefined {
  const forbids = (status: Status, path: string) =>
    restriction.verbs.some((verb) => FORBIDDEN[verb].includes(status) && !spares(verb, path)) &&
    restricts(restriction, path);
  if (change.status !== 'renamed') return forbids(change.status, change.path) ? change.path : undefined;
  if (forbids('deleted', change.from)) return change.from;
  return forbids('added', change.path) ? change.path : undefined;
}

/** The child file that explains why a directory is frozen must itself be written and kept up to date. */
function spares(verb: PathVerb, path: string): boolean {
  return (verb === 'change-existing' || verb === 'create') && nameOf(path) === ROOT_INSTRUCTIONS;
}
