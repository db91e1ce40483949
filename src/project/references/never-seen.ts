import type { PathMention } from '../../markdown/references/paths.ts';
import { PLACEHOLDER } from '../../markdown/references/vocabulary.ts';
import { childOf, nameOf, parentOf } from '../../model/repo-path.ts';
import type { Snapshot } from '../../repo/snapshot.ts';
import type { Reading } from './locate.ts';
import { closestName } from './closest-name.ts';

export interface Absence {
  /** The deepest directory on the way that exists. */
  directory: string;
  similar?: string;
  doubtful: boolean;
}

/** Names of what a tool or a developer makes locally, which many repositories forget to ignore. */
const MADE_LOCALLY =
  /(^|\/)(node_modules|dist|build|out|target|coverage|te?mp|logs?|cache|\.?venv|\.git|\.env[\w.]*)(\/|$)|\.(local|log|db|sqlite3?|pid|sock)(\.|$)/;

/**
 * Judges a path of which history knows nothing, as in a shallow clone. It counts only where the
 * repository shows that it was meant as one of its own: its directory is here, with files of its kind.
 */
export function judgeNeverSeen(
  snapshot: Snapshot,
  mention: PathMention,
  readings: readonly Reading[],
): Absence | undefined {
  const { form, shape, path, rest, rooted } = mention;
  if (form === 'word' || shape === 'unclear' || rest !== '' || rooted || MADE_LOCALLY.test(path))
    return undefined;

  const isPointer = form === 'link' || (form === 'import' && path.endsWith('.md'));
  const reading = readings.find(
    ({ path: full }) => snapshot.isDirectory(parentOf(full)) && path.includes('/'),
  );
  const full = (reading ?? (isPointer ? readings[0] : readings.find((one) => startsHere(snapshot, one))))
    ?.path;
  if (full === undefined) return undefined;

  const directory = deepestDirectory(snapshot, full);
  const missing = full.slice(directory.length);
  if (PLACEHOLDER.test(missing)) return undefined;
  const similar = similarPath(snapshot, full);
  const extension = /\.\w+$/.exec(full)?.[0] ?? '';
  const isKin = (name: string) =>
    shape === 'file' ? name.endsWith(extension) : snapshot.isDirectory(childOf(directory, name));
  const hasKin = reading !== undefined && snapshot.namesIn(directory).some(isKin);
  const isSure = isPointer || (hasKin && form !== 'tree' && !/(^|\/)\.[^./]/.test(path));
  return { directory, ...(similar !== undefined && { similar }), doubtful: !isSure };
}

function startsHere(snapshot: Snapshot, { base, path }: Reading): boolean {
  return deepestDirectory(snapshot, path).length > base.length;
}

export function deepestDirectory(snapshot: Snapshot, path: string): string {
  const parent = parentOf(path);
  return snapshot.isDirectory(parent) ? parent : deepestDirectory(snapshot, parent);
}

/** A name beside it that is nearly the same, or the only file of that name. */
export function similarPath(snapshot: Snapshot, path: string): string | undefined {
  const [directory, name] = [parentOf(path), nameOf(path)];
  const [namesake, another] = snapshot.filesNamed(name);
  if (namesake !== undefined && another === undefined) return namesake;
  const stemOf = (file: string) => file.replace(/(?<=.)\.\w+$/, '');
  const names = snapshot.namesIn(directory);
  const close = names.find((other) => stemOf(other) === stemOf(name)) ?? closestName(name, names);
  return close === undefined ? undefined : childOf(directory, close);
}
