import type { PathMention } from '../../../markdown/references/paths.ts';
import { PLACEHOLDER } from '../../../markdown/references/vocabulary.ts';
import { chainTo, childOf, parentOf } from '../../../model/repo-path.ts';
import type { History } from '../../../repo/history.ts';
import type { Snapshot } from '../../../repo/snapshot.ts';
import { scopeOf } from '../../instruction-files.ts';
import { isIgnored, similarPath } from '../places.ts';
import { mayRightlyBeAbsent, type NeverSeen, type Reading, type Suspect, type Verdict } from './suspect.ts';

/** Names of what a tool or a developer makes locally, which many repositories forget to ignore. */
const MADE_LOCALLY =
  /(^|\/)(node_modules|dist|build|out|target|coverage|te?mp|logs?|cache|\.?venv|\.git|\.env[\w.]*)(\/|$)|\.(local|log|db|sqlite3?|pid|sock)(\.|$)/;
/** A tool's own directory, or a host name. */
const DOTTED_DIRECTORY = /(^|\/)\.[^./][^/]*(\/|$)|^[\w-]+\.[\w.-]+\//;

/** How much of a path the repository has: its directory with others of its kind, its directory, its start, or nothing. */
type Anchor = 'kin' | 'parent' | 'start' | 'none';

/** Judges a path of which history knows nothing, as in a shallow clone, by what stands where it should be. */
export function judgeNeverSeen(
  suspect: Suspect,
  { readings, namesake }: NeverSeen,
  snapshot: Snapshot,
  history: History,
): Verdict | undefined {
  const { mention, file } = suspect;
  const reading = bestReading(
    snapshot,
    readings,
    mention.form === 'link' ? parentOf(file.path) : scopeOf(snapshot, file.path),
  );
  if (!reading || mention.rooted || MADE_LOCALLY.test(mention.path)) return undefined;
  // With all of history, it is known that the target never was where the rule says.
  if (namesake)
    return {
      evidence: { cause: 'misplaced', guarded: reading.path, actual: namesake },
      doubtful: !history.isCutShort(),
    };

  const directory = deepestDirectory(snapshot, reading.path);
  if (PLACEHOLDER.test(reading.path.slice(directory.length))) return undefined;
  const anchor = anchorOf(snapshot, mention, reading);
  const confidence = confidenceOf(suspect, anchor);
  if (!confidence || readings.some(({ path }) => isIgnored(snapshot, path, mention))) return undefined;
  const facts = {
    directory: anchor === 'none' ? '' : directory,
    similar: similarPath(snapshot, reading.path),
    shallow: history.isCutShort(),
  };
  return { evidence: { cause: 'absent', ...facts }, doubtful: confidence === 'doubtful' };
}

function confidenceOf({ mention, stance, rule }: Suspect, anchor: Anchor): 'sure' | 'doubtful' | undefined {
  const { form, shape, path, rest } = mention;
  const isBare = !path.includes('/');
  if (rule) {
    // A lone file name, such as another package manager's lock file, is often forbidden in advance.
    if (mayRightlyBeAbsent(rule) || (isBare && shape !== 'directory')) return undefined;
    return isBare || (anchor === 'none' && shape === 'unclear') ? 'doubtful' : 'sure';
  }
  if (shape === 'unclear' || rest !== '') return undefined;
  if (form === 'link') return 'sure';
  // `not-loaded` reports an import that leads nowhere.
  if (stance === 'tentative' || form === 'import') return undefined;
  if (path.endsWith('.md') && stance === 'cited' && !isBare) return 'sure';
  if (anchor === 'kin' && form !== 'tree' && !DOTTED_DIRECTORY.test(path)) return 'sure';
  return anchor !== 'none' || (stance === 'cited' && shape === 'file') ? 'doubtful' : undefined;
}

/** The reading of which least is missing, and of equals the one from `home`. */
function bestReading(snapshot: Snapshot, readings: readonly Reading[], home: string): Reading | undefined {
  const depthOf = (path: string) => chainTo(path).length;
  const missing = ({ path }: Reading) => depthOf(path) - depthOf(deepestDirectory(snapshot, path));
  const isHome = ({ base }: Reading) => Number(base === home);
  return readings.toSorted((a, b) => missing(a) - missing(b) || isHome(b) - isHome(a))[0];
}

function anchorOf(snapshot: Snapshot, { shape }: PathMention, { base, path }: Reading): Anchor {
  const directory = deepestDirectory(snapshot, path);
  if (directory.length <= base.length) return 'none';
  if (directory !== parentOf(path)) return 'start';
  const extension = path.slice(path.lastIndexOf('.'));
  const isKin = (name: string) =>
    shape === 'file' ? name.endsWith(extension) : snapshot.isDirectory(childOf(directory, name));
  return snapshot.namesIn(directory).some(isKin) ? 'kin' : 'parent';
}

function deepestDirectory(snapshot: Snapshot, path: string): string {
  const chain = chainTo(parentOf(path));
  const firstMissing = chain.findIndex((directory) => !snapshot.isDirectory(directory));
  return chain.at(firstMissing < 0 ? -1 : firstMissing - 1) ?? '';
}
