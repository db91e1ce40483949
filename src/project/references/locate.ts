import type { PathMention } from '../../markdown/references/paths.ts';
import { matchesPattern } from '../../model/path-pattern.ts';
import { childOf, isWithin, resolvePath } from '../../model/repo-path.ts';
import type { History } from '../../repo/history.ts';
import type { Snapshot } from '../../repo/snapshot.ts';
import { firstExisting, homesOf, namesModule, pathsEndingIn, spellingOf } from './places.ts';

/** With so many files of one name, such as `index.ts`, the name alone means the kind of file. */
const COMMON_NAME_COUNT = 8;
/** These hold other projects in miniature. */
const SAMPLES =
  /(^|\/)[\w-]*(fixtures?|examples?|samples?|testdata|playgrounds?|e2e|test-app\w*|vendor|node_modules)[\w-]*\//;

/** One way of reading a mention: `path` is `base` joined with what is written. */
export interface Reading {
  base: string;
  path: string;
}

/** Why a mention seems to name nothing. */
export type Suspicion =
  | ({ type: 'case'; actual: string } & Reading)
  | ({
      type: 'vanished';
      /** The base is the file's directory, one above it or one that the text names. */
      direct: boolean;
      /** Other vanished paths fit as well. */
      ambiguous: boolean;
      /** Existing paths that end as the mention does. */
      namesakes: readonly string[];
    } & Reading)
  | { type: 'unknown'; readings: Reading[] };

export interface Search {
  snapshot: Snapshot;
  history: History;
  file: string;
  /** The directories under discussion. Worked out only when the plain reading fails. */
  topics: () => string[];
}

/** Looks for a path as a reader would. Undefined when it is there, or rightly not there. */
export function locate(mention: PathMention, search: Search): Suspicion | undefined {
  const { snapshot, file } = search;
  const homes = homesOf(file);
  const atHome = firstExisting(snapshot, homes, mention.path);
  if (atHome !== undefined) return vanishedMatches(mention, atHome, search);

  const bases = mention.form === 'link' ? homes : [...new Set([...search.topics(), ...homes])];
  const readings = bases.flatMap((base) => {
    const path = resolvePath(base, mention.path);
    return path ? { base, path } : [];
  });
  if (readings.length === 0 || readings.some(({ path }) => isAccountedFor(snapshot, path, mention)))
    return undefined;

  const ending = mention.path.replace(/^(\.\.\/)+/, '');
  const namesakes = mention.form === 'link' ? [] : pathsEndingIn(snapshot, ending);
  for (const reading of namesakes.length > 0 ? [] : readings) {
    const actual = spellingOf(snapshot, reading.path);
    if (actual === undefined) continue;
    return actual.normalize() === reading.path.normalize() ? undefined : { type: 'case', actual, ...reading };
  }
  if (readings.some(({ path }) => isIgnored(snapshot, path, mention))) return undefined;

  const vanished = findVanished(mention, readings, namesakes, search);
  return vanished ?? (namesakes.length > 0 ? undefined : { type: 'unknown', readings });
}

function isAccountedFor(snapshot: Snapshot, path: string, { shape }: PathMention): boolean {
  return (
    snapshot.exists(path) ||
    snapshot.realPath(path) === undefined ||
    snapshot.submodules.some((submodule) => isWithin(path, submodule)) ||
    (shape !== 'directory' && namesModule(snapshot, path))
  );
}

function isIgnored(snapshot: Snapshot, path: string, { shape }: PathMention): boolean {
  // `tmp/*` ignores what a directory holds, and git lists no empty directory.
  const forms = shape === 'file' ? [path, `${path}/`] : [path, `${path}/`, `${path}/*`];
  return forms.some((form) => snapshot.isIgnored(form));
}

/** Goes outward from the nearest directory, and stops where something of that name is, or was. */
function findVanished(
  mention: PathMention,
  readings: readonly Reading[],
  namesakes: readonly string[],
  { snapshot, history, file }: Search,
): Suspicion | undefined {
  const isBare = !mention.path.includes('/');
  if (isBare && namesakes.length >= COMMON_NAME_COUNT && mention.shape === 'file') return undefined;
  const homes = homesOf(file);
  for (const reading of readings) {
    const isHere = (path: string) => isWithin(path, reading.base);
    const isTaken = namesakes.some(isHere);
    if (isTaken && isBare && mention.shape !== 'directory') return undefined;
    if (history.hasVanished(reading.path)) {
      return {
        type: 'vanished',
        ...reading,
        direct: true,
        ambiguous: false,
        namesakes: namesakes.filter(isHere),
      };
    }
    if (isTaken) return undefined;
    if (mention.form === 'link' || mention.shape === 'unclear' || !homes.includes(reading.base)) continue;
    // A direct reading from further up is likelier than a loose one from here.
    if (readings.some(({ path }) => history.hasVanished(path)) && !isBare) continue;
    const [path, ...others] = history
      .vanishedEndingIn(mention.path)
      .filter((gone) => isHere(gone) && !SAMPLES.test(gone.slice(reading.base.length, -mention.path.length)));
    if (path === undefined) continue;
    if (isIgnored(snapshot, path, mention) || isAccountedFor(snapshot, path, mention)) return undefined;
    const base = path.slice(0, -mention.path.length - 1);
    return { type: 'vanished', base, path, direct: false, ambiguous: others.length > 0, namesakes: [] };
  }
  return undefined;
}

/** A glob below an existing directory is stale when all that it matched has gone. */
function vanishedMatches(
  { rest, path }: PathMention,
  directory: string,
  search: Search,
): Suspicion | undefined {
  if (!/\*/.test(rest) || /[<>$…]|\.\.\./.test(rest) || !/\w/.test(rest)) return undefined;
  const { snapshot, history } = search;
  const matches = (file: string) => matchesPattern(childOf(directory, rest), file);
  if (snapshot.filesUnder(directory).some(matches)) return undefined;
  const gone = history.filesOnceUnder(directory).find(matches);
  if (gone === undefined || snapshot.isIgnored(gone)) return undefined;
  const base = directory.slice(0, Math.max(directory.length - path.length - 1, 0));
  return { type: 'vanished', base, path: gone, direct: true, ambiguous: true, namesakes: [] };
}
