import type { PathMention } from '../../../markdown/references/paths.ts';
import { coversPath } from '../../../model/path-pattern.ts';
import { isWithin, resolvePath } from '../../../model/repo-path.ts';
import type { PathRestriction } from '../../../model/rule.ts';
import type { Snapshot } from '../../../repo/snapshot.ts';
import { scopeOf } from '../../instruction-files.ts';
import { resolvePaths } from '../../rule-paths.ts';
import {
  firstExisting,
  homesOf,
  isIgnored,
  isNameInCode,
  lacksOnlyExtension,
  pathsEndingIn,
  spellingOf,
} from '../places.ts';
import { vanishedContents } from './contents.ts';
import type { Reading, Search, Suspicion, Vanished } from './suspect.ts';

/** With so many files of one name, such as `index.ts`, the name alone means the kind of file. */
const COMMON_NAME_COUNT = 8;
/** These hold other projects in miniature. */
const SAMPLES =
  /(fixtures?|examples?|samples?|testdata|playgrounds?|e2e|test-app|vendor|node_modules)[\w-]*\//;

/** Looks for a path as a reader would. Undefined when it is there, or rightly not there. */
export function locate(mention: PathMention, search: Search): Suspicion | undefined {
  const { snapshot, file, isRuleTarget } = search;
  const homes = isRuleTarget ? [scopeOf(snapshot, file.path), ''] : homesOf(file.path);
  const atHome = firstExisting(snapshot, homes, mention.path);
  if (atHome !== undefined) return vanishedContents(mention, atHome, search);

  const isStrict = isRuleTarget || mention.form === 'link';
  const readings = [...new Set(isStrict ? homes : [...file.topicsAt(mention), ...homes])].flatMap((base) => {
    const path = resolvePath(base, mention.path);
    return path ? { base, path } : [];
  });
  const leavesRepository = resolvePath(homes[0] ?? '', mention.path) === undefined;
  if (leavesRepository || readings.some(({ path }) => isAccountedFor(snapshot, path, mention)))
    return undefined;

  const namesakes = mention.form === 'link' ? [] : pathsEndingIn(snapshot, endingOf(mention));
  for (const reading of namesakes.length > 0 ? [] : readings) {
    const actual = spellingOf(snapshot, reading.path);
    if (actual === undefined) continue;
    return actual.normalize() === reading.path.normalize()
      ? undefined
      : { type: 'miscased', actual, ...reading };
  }
  const isLeftOut = () => readings.some(({ path }) => isIgnored(snapshot, path, mention));
  if (isRuleTarget) return isLeftOut() ? undefined : locateTarget(mention, readings, namesakes, search);
  const vanished = findVanished(mention, readings, namesakes, search);
  if (vanished) return isLeftOut() ? undefined : vanished;
  if (namesakes.length > 0) return undefined;
  return readings.some(({ path }) => isNameInCode(snapshot, path))
    ? undefined
    : { type: 'never-seen', readings };
}

function endingOf({ path }: PathMention): string {
  return path.replace(/^(\.\.\/)+/, '');
}

function isAccountedFor(snapshot: Snapshot, path: string, { shape, form }: PathMention): boolean {
  return (
    snapshot.exists(path) ||
    snapshot.realPath(path) === undefined ||
    snapshot.submodules.some((submodule) => isWithin(path, submodule)) ||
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
  const guarded = resolvePaths(target, scopeOf(snapshot, file.path), snapshot);
  if (!guarded || namesakes.some((path) => coversPath(guarded, path))) return undefined;
  const gone = readings.find(({ path }) => history.hasVanished(path));
  if (!gone) return { type: 'never-seen', readings, namesake: namesakes[0] };
  return { type: 'vanished', ...gone, direct: true, ambiguous: false, hasNamesake: false };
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
  const isBareFile = isBare && mention.shape === 'file';
  if (isBareFile && namesakes.length >= COMMON_NAME_COUNT) return undefined;
  for (const reading of readings) {
    const hasNamesake =
      namesakes.length > 0 && pathsEndingIn(snapshot, endingOf(mention), reading.base).length > 0;
    if (hasNamesake && isBareFile) return undefined;
    if (history.hasVanished(reading.path))
      return { type: 'vanished', ...reading, direct: true, ambiguous: false, hasNamesake };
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
  const [path, another] = history
    .vanishedEndingIn(mention.path, directory)
    .filter((gone) => !SAMPLES.test(`${baseOf(gone).slice(directory.length)}/`));
  if (path === undefined || isIgnored(snapshot, path, mention) || isAccountedFor(snapshot, path, mention))
    return undefined;
  return {
    type: 'vanished',
    base: baseOf(path),
    path,
    direct: false,
    ambiguous: another !== undefined,
    hasNamesake: false,
  };
}
