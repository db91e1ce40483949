import type { PathMention } from '../../../markdown/references/paths.ts';
import { coversPath } from '../../../model/path-pattern.ts';
import { isWithin, parentOf, resolvePath } from '../../../model/repo-path.ts';
import type { PathRestriction } from '../../../model/rule.ts';
import type { Snapshot } from '../../../repo/snapshot.ts';
import { resolvePaths } from '../../rule-paths.ts';
import { homeOfListing } from '../listings.ts';
import { isNameInCode, lacksOnlyExtension, spellingOf } from '../names.ts';
import { firstExisting, isIgnored, pathsEndingIn } from '../places.ts';
import { vanishedContents } from './contents.ts';
import type { Miscased, Reading, Search, Suspicion, Vanished } from './suspect.ts';
import { holdsSamples } from './well-known.ts';

/** With so many files of one name, such as `index.ts`, the name alone means the kind of file. */
const COMMON_NAME_COUNT = 8;

/** Looks for a path as a reader would. Undefined when it is there, or rightly not there. */
export function locate(mention: PathMention, search: Search): Suspicion | undefined {
  const { snapshot, file, isRuleTarget } = search;
  const homes = isRuleTarget ? [file.scope, ''] : file.homes;
  const atHome = firstExisting(snapshot, homes, mention.path);
  if (atHome !== undefined)
    return vanishedContents(mention, atHome, search) ?? vanishedNearer(mention, atHome, search);

  const isStrict = isRuleTarget || mention.form === 'link';
  const readings = readingsOf(mention, isStrict ? homes : [...file.topicsAt(mention), ...homes]);
  const leavesRepository = resolvePath(homes[0] ?? '', mention.path) === undefined;
  if (leavesRepository || readings.some(({ path }) => isAccountedFor(snapshot, path, mention)))
    return undefined;
  return explainAbsence(mention, readings, search);
}

function explainAbsence(
  mention: PathMention,
  readings: readonly Reading[],
  search: Search,
): Suspicion | undefined {
  const { snapshot, isRuleTarget } = search;
  const namesakes = mention.form === 'link' ? [] : pathsEndingIn(snapshot, endingOf(mention));
  const respelt = namesakes.length > 0 ? undefined : findRespelt(snapshot, readings);
  if (respelt) return respelt.actual.normalize() === respelt.path.normalize() ? undefined : respelt;

  const isLeftOut = () => readings.some(({ path }) => isIgnored(snapshot, path, mention));
  if (isRuleTarget) return isLeftOut() ? undefined : locateTarget(mention, readings, namesakes, search);
  const listed = readingsBesideListing(mention, namesakes, search);
  const vanished = findVanished(mention, listed.length > 0 ? listed : readings, namesakes, search);
  if (vanished) return isLeftOut() ? undefined : vanished;
  if (listed.length > 0) return { type: 'never-seen', readings: listed };
  if (namesakes.length > 0 || readings.some(({ path }) => isNameInCode(snapshot, path))) return undefined;
  return { type: 'never-seen', readings };
}

/** A namesake elsewhere is not what is meant when the rest of the list is in one directory, and that lacks the name. */
function readingsBesideListing(
  mention: PathMention,
  namesakes: readonly string[],
  { snapshot, file }: Search,
): Reading[] {
  if (namesakes.length === 0 || namesakes.length >= COMMON_NAME_COUNT) return [];
  const home = homeOfListing(mention, file);
  return readingsOf(mention, home === undefined ? [] : [home]).filter(
    ({ path }) => !isAccountedFor(snapshot, path, mention) && !isNameInCode(snapshot, path),
  );
}

function readingsOf(mention: PathMention, bases: readonly string[]): Reading[] {
  return [...new Set(bases)].flatMap((base) => {
    const path = resolvePath(base, mention.path);
    return path ? { base, path } : [];
  });
}

function findRespelt(snapshot: Snapshot, readings: readonly Reading[]): Miscased | undefined {
  for (const reading of readings) {
    const actual = spellingOf(snapshot, reading.path);
    if (actual !== undefined) return { type: 'miscased', actual, ...reading };
  }
  return undefined;
}

/** In `src/i18n/AGENTS.md`, `types.ts` meant the file that was beside it, though `src/types.ts` lives on. */
function vanishedNearer(mention: PathMention, found: string, search: Search): Vanished | undefined {
  const { snapshot, file, isRuleTarget } = search;
  const distance = file.homes.indexOf(parentOf(found));
  const isPartWayUp = distance > 0 && parentOf(found) !== '';
  if (!isPartWayUp || isRuleTarget || mention.form === 'link' || !isBareFile(mention)) return undefined;
  const readings = readingsOf(mention, [...file.topicsAt(mention), ...file.homes.slice(0, distance)]);
  const vanished = findVanished(mention, readings, pathsEndingIn(snapshot, mention.path), search);
  return vanished?.direct && !isIgnored(snapshot, vanished.path, mention) ? vanished : undefined;
}

function isBareFile({ path, shape }: PathMention): boolean {
  return shape === 'file' && !path.includes('/');
}

function endingOf({ path }: PathMention): string {
  return path.replace(/^(\.\.\/)+/, '');
}

function isAccountedFor(snapshot: Snapshot, path: string, { shape, form }: PathMention): boolean {
  return (
    snapshot.exists(path) ||
    snapshot.leadsOutside(path) ||
    snapshot.isInSubmodule(path) ||
    (shape !== 'directory' && form !== 'link' && lacksOnlyExtension(snapshot, path))
  );
}

function locateTarget(
  mention: PathMention,
  readings: readonly Reading[],
  namesakes: readonly string[],
  { snapshot, history, file }: Search,
): Suspicion | undefined {
  const target: PathRestriction = { type: 'path', verbs: [], paths: [mention.written], except: [] };
  const guarded = resolvePaths(target, file.scope, snapshot);
  if (!guarded || namesakes.some((path) => coversPath(guarded, path))) return undefined;
  const gone = readings.find(({ path }) => history.hasVanished(path));
  if (!gone) return { type: 'never-seen', readings, namesake: namesakes[0] };
  return { type: 'vanished', ...gone, direct: true, rivals: 0, hasNamesake: false };
}

/** Goes outward from the nearest directory, and stops where something of that name is, or was. */
function findVanished(
  mention: PathMention,
  readings: readonly Reading[],
  namesakes: readonly string[],
  search: Search,
): Vanished | undefined {
  const { snapshot, history, file } = search;
  const isBare = !mention.path.includes('/');
  if (isBareFile(mention) && namesakes.length >= COMMON_NAME_COUNT) return undefined;
  for (const reading of readings) {
    const hasNamesake =
      namesakes.length > 0 && pathsEndingIn(snapshot, endingOf(mention), reading.base).length > 0;
    if (hasNamesake && isBareFile(mention)) return undefined;
    if (history.hasVanished(reading.path))
      return { type: 'vanished', ...reading, direct: true, rivals: 0, hasNamesake };
    if (hasNamesake) return undefined;
    // A path that was spelt out from further up is likelier than the end of a longer one from here.
    const isSpeltOut = !isBare && readings.some(({ path }) => history.hasVanished(path));
    const below =
      isSpeltOut || !isWithin(file.path, reading.base)
        ? undefined
        : vanishedBelow(mention, reading.base, search);
    if (below) return below;
  }
  return undefined;
}

function vanishedBelow(
  mention: PathMention,
  directory: string,
  { snapshot, history }: Search,
): Vanished | undefined {
  if (mention.form === 'link' || mention.shape === 'unclear') return undefined;
  const baseOf = (path: string) => path.slice(0, -mention.path.length - 1);
  const [path, ...others] = history
    .vanishedEndingIn(mention.path, directory)
    .filter((gone) => !holdsSamples(baseOf(gone).slice(directory.length)));
  if (path === undefined || isIgnored(snapshot, path, mention) || isAccountedFor(snapshot, path, mention))
    return undefined;
  return {
    type: 'vanished',
    base: baseOf(path),
    path,
    direct: false,
    rivals: others.length,
    hasNamesake: false,
  };
}
