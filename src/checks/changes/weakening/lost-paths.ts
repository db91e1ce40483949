import { expandBraces, hasWildcard } from '../../../model/path-pattern.ts';
import { code, list } from '../../../model/prose.ts';
import { keepsOut, type PathRestriction, type PathVerb } from '../../../model/rule.ts';
import type { Comparison } from '../../../project/comparison.ts';
import { filesCovered, restricts } from '../../../project/covered-files.ts';
import type { Snapshot } from '../../../repo/snapshot.ts';

/** The verbs overlap, so they are compared by what they refuse. */
const ACTS: Record<PathVerb, readonly string[]> = {
  edit: ['create', 'change', 'delete'],
  'change-existing': ['change', 'delete'],
  create: ['create'],
  delete: ['delete'],
  read: ['read'],
  commit: ['commit'],
};

/** A path that the old restriction protected, and how to name it to the reader. */
interface Witness {
  path: string;
  name: string;
}

/** What `before` refused and `remaining` do not, as phrases such as "change or delete `db/`". */
export function lostPaths(
  before: PathRestriction,
  remaining: readonly PathRestriction[],
  snapshot: Snapshot,
  comparison: Comparison,
): string[] {
  const actsOf = ({ verbs }: PathRestriction) => verbs.flatMap((verb) => ACTS[verb]);
  const lostActs = (path: string) => {
    const refused = remaining.filter((restriction) => restricts(restriction, path)).flatMap(actsOf);
    return [...new Set(actsOf(before))].filter((act) => !refused.includes(act));
  };
  const exceptions = remaining.flatMap(({ except }) => except.flatMap(examplesOf));
  const newlyExcepted = exceptions.filter(({ path }) => restricts(before, path));
  const perPattern = before.paths.map((pattern) => witnessesOf(pattern, before, snapshot, comparison));

  const isLost = ({ path }: Witness) => lostActs(path).length > 0;
  // Where a rule was only narrowed, a real file says more than its old pattern.
  const lost = perPattern.flatMap((all) => (all.every(isLost) ? all[0] : all.findLast(isLost)) ?? []);
  return (lost.length > 0 ? lost : newlyExcepted.filter(isLost)).map(
    ({ path, name }) => `${list(lostActs(path), { joiner: 'or' })} ${code(name)}`,
  );
}

/** The files that `pattern` protected, under their present names, and one made-up path for those still to come. */
function witnessesOf(
  pattern: string,
  before: PathRestriction,
  snapshot: Snapshot,
  { base, changes }: Comparison,
): Witness[] {
  const covers = (path: string) => restricts({ paths: [pattern], except: before.except }, path);
  const protectedFiles = filesCovered(base.snapshot, [pattern], before.except).sort();
  const staying = protectedFiles.filter((path) => snapshot.lists(path));
  const moved = changes.flatMap((one) => (one.status === 'renamed' && covers(one.from) ? [one.path] : []));
  const named = (path: string): Witness => ({ path, name: path });

  // A rule that follows its directory, or is corrected after the directory has gone, gives up nothing.
  if (staying.length === 0 && moved.length > 0) return moved.map(named);
  if (protectedFiles.length === 0 && !mayBeAbsent(pattern, before, base.snapshot)) return [];
  return [...examplesOf(pattern).filter(({ path }) => covers(path)), ...staying.map(named)];
}

/** Secrets and build output are protected without being in the repository. */
function mayBeAbsent(pattern: string, { verbs }: PathRestriction, snapshot: Snapshot): boolean {
  return (
    verbs.some(keepsOut) ||
    hasWildcard(pattern) ||
    snapshot.isIgnored(pattern) ||
    snapshot.isIgnored(`${pattern}/`)
  );
}

/** Made-up paths that `pattern` matches. */
function examplesOf(pattern: string): Witness[] {
  return expandBraces(pattern).map((name) => ({
    name,
    path: name.replace(/\/$/, '/*').replace(/\*+|\?/g, '~'),
  }));
}
