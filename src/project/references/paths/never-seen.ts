import type { PathMention } from '../../../markdown/references/paths.ts';
import { isPlaceholder } from '../../../markdown/references/placeholder.ts';
import { chainTo, childOf, nameOf, parentOf } from '../../../model/repo-path.ts';
import type { Rule } from '../../../model/rule.ts';
import type { History } from '../../../repo/history.ts';
import type { Snapshot } from '../../../repo/snapshot.ts';
import { namesRealFiles, recordOf } from '../company.ts';
import { isMissingFromListing } from '../listings.ts';
import { extensionOf, isSourceFile, similarPath } from '../names.ts';
import { isIgnored, pathsEndingIn } from '../places.ts';
import {
  mayRightlyBeAbsent,
  type Confidence,
  type NeverSeen,
  type Reading,
  type Suspect,
  type Verdict,
} from './suspect.ts';
import { belongsToTool, isMadeLocally } from './well-known.ts';

const LOCAL_SCRIPT = /^\.[/\\].*\.(sh|bash|ps1|bat)$/;
/** Such as `demoMode.ts`. One word, as in `settings.py`, may be a framework's, and `_test.go` is an ending. */
const COMPOUND_NAME = /^(?!_)[^.]*[a-z][A-Z_-][^.]/;
/** Such as `Order.load`. */
const MEMBER = /^[A-Z]\w*[a-z]\.(?!json$|ya?ml$|toml$|xml$|md$)[a-z]\w*$/;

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
  const reading = bestReading(snapshot, readings, mention.form === 'link' ? parentOf(file.path) : file.scope);
  if (!reading || mention.rooted || isMadeLocally(mention.path)) return undefined;
  // With all of history, it is known that the target never was where the rule says. A lone name is a weak match.
  if (namesake)
    return {
      evidence: { cause: 'misplaced', guarded: reading.path, actual: namesake },
      doubtful: !history.isShallow() || (mention.shape === 'file' && !mention.path.includes('/')),
    };

  const directory = deepestDirectory(snapshot, reading.path);
  if (isPlaceholder(reading.path.slice(directory.length))) return undefined;
  // What a tree draws below a file is what that file uses.
  if (mention.parent && snapshot.isFile(parentOf(reading.path))) return undefined;
  const anchor = anchorOf(snapshot, mention, reading);
  const confidence = suspect.rule
    ? confidenceInTarget(mention, suspect.rule, anchor)
    : confidenceOf(suspect, reading, anchor);
  if (!confidence || readings.some(({ path }) => isIgnored(snapshot, path, mention))) return undefined;
  const facts = {
    directory: anchor === 'none' && !file.canFind(mention.path) ? '' : directory,
    similar: similarPath(snapshot, reading.path),
    shallow: history.isShallow(),
  };
  return { evidence: { cause: 'absent', ...facts }, doubtful: confidence === 'doubtful' };
}

function confidenceInTarget({ shape, path }: PathMention, rule: Rule, anchor: Anchor): Confidence {
  const isBare = !path.includes('/');
  // A lone file name, such as another package manager's lock file, is often forbidden in advance.
  if (mayRightlyBeAbsent(rule) || (isBare && shape !== 'directory')) return undefined;
  return isBare || (anchor === 'none' && shape === 'unclear') ? 'doubtful' : 'sure';
}

function confidenceOf(suspect: Suspect, reading: Reading, anchor: Anchor): Confidence {
  const {
    file,
    mention: { form, shape, path },
    stance,
  } = suspect;
  if (form === 'link') return 'sure';
  // `not-loaded` reports an import that leads nowhere.
  if (stance === 'tentative' || form === 'import') return undefined;
  if (MEMBER.test(path) && !isSourceFile(path)) return undefined;
  if (isMeantToBeHere(suspect, reading, anchor) && recordOf(file) !== 'seldom-true') return 'sure';
  if (form === 'prose' || shape === 'unclear') return undefined;
  return anchor !== 'none' || (stance === 'cited' && shape === 'file') ? 'doubtful' : undefined;
}

function isMeantToBeHere(suspect: Suspect, reading: Reading, anchor: Anchor): boolean {
  const { file, mention, stance } = suspect;
  const { form, shape, path, written } = mention;
  const isBare = !path.includes('/');
  if (stance === 'cited' && path.endsWith('.md') && !isBare) return true;
  if (belongsToTool(path)) return false;
  if (isMissingFromListing(mention, file, reading.base)) return true;
  const isTrusted = recordOf(file) === 'mostly-true';
  if (form === 'tree') return anchor === 'kin' && (isTrusted || liesDeeper(file.snapshot, reading.path));
  if (anchor === 'kin') return form !== 'prose' || shape === 'file';
  if (LOCAL_SCRIPT.test(written)) return isTrusted || isBare;
  if (shape !== 'file') return false;
  if (stance === 'cited') return form === 'code' || isTrusted;
  if (isBare) return isSourceFile(path) && COMPOUND_NAME.test(path) && namesRealFiles(file);
  return isTrusted && anchor !== 'none';
}

/** Its directory has the name, but further down. */
function liesDeeper(snapshot: Snapshot, path: string): boolean {
  return pathsEndingIn(snapshot, nameOf(path), parentOf(path)).length > 0;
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
  const extension = extensionOf(path);
  const isKin = (name: string) =>
    shape === 'file' ? extensionOf(name) === extension : snapshot.isDirectory(childOf(directory, name));
  return snapshot.namesIn(directory).some(isKin) ? 'kin' : 'parent';
}

function deepestDirectory(snapshot: Snapshot, path: string): string {
  const chain = chainTo(parentOf(path));
  const firstMissing = chain.findIndex((directory) => !snapshot.isDirectory(directory));
  return chain.at(firstMissing < 0 ? -1 : firstMissing - 1) ?? '';
}
