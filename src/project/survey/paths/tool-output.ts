import { coversPath } from '../../../model/path-pattern.ts';
import { chainTo, parentOf } from '../../../model/repo-path.ts';
import { perSnapshot } from '../../../repo/per-snapshot.ts';
import type { Snapshot } from '../../../repo/snapshot.ts';
import { filesCovered } from '../../covered-files.ts';
import { isInert, sample } from '../scope.ts';
import { generatedPaths, hasOutputName } from './generated.ts';
import { forbidsEditing, headerOf } from './headers.ts';
import { isLockfile } from './lockfiles.ts';
import { vendoredPaths } from './vendored.ts';

const toolGroups = perSnapshot((snapshot) => [...generatedPaths(snapshot), ...vendoredPaths(snapshot)]);

const verdicts = perSnapshot((snapshot) => {
  const known = toolGroups(snapshot).flatMap(({ paths, except }) => filesCovered(snapshot, paths, except));
  return new Map(known.map((file) => [file, true]));
});

/** Whether a tool writes `path`, so that a change to it is normal: generated output, a lockfile or vendored code. */
export function isToolOutput(snapshot: Snapshot, path: string): boolean {
  const verdict =
    verdicts(snapshot).get(path) ??
    (isLockfile(path) || hasOutputName(path) || looksGenerated(snapshot, path));
  verdicts(snapshot).set(path, verdict);
  return verdict;
}

/** An absent file has no header, so the nearest directory that does exist speaks for it. */
function looksGenerated(snapshot: Snapshot, path: string): boolean {
  if (snapshot.lists(path)) return forbidsEditing(headerOf(snapshot, path));
  if (toolGroups(snapshot).some((group) => coversPath(group, path))) return true;
  const directory = chainTo(parentOf(path)).findLast((above) => snapshot.isDirectory(above));
  const neighbours = directory ? sample(snapshot.filesUnder(directory)).filter((file) => !isInert(file)) : [];
  return neighbours.length > 0 && neighbours.every((file) => forbidsEditing(headerOf(snapshot, file)));
}
