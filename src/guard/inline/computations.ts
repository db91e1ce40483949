// Library calls that build or list paths. Rows are found as in calls.ts; `.join` is one called on no object.
import { posix } from 'node:path';
import { escapeGlob, expandGlob, startOfGlob } from '../shell/glob.ts';
import type { Table } from '../table.ts';
import { Process } from '../trace/process.ts';
import { isKnown, UNKNOWN } from '../unknown.ts';
import { anyOf, joined, joinPath, UNKNOWN_VALUE, type Call, type Value } from './value.ts';

export const COMPUTATIONS: Table<(call: Call) => readonly string[]> = {
  'Path PurePath joinpath .join path.join File.join resolve': ({ args }) =>
    args.length > 0 ? joined(args, joinPath) : ['.'],
  'str sorted list reversed abspath absolute realpath normpath as_posix expand_path': ({ args }) =>
    args[0] ?? [UNKNOWN],
  'cwd getcwd pwd': ({ process }) => [process.state.cwd],
  dirname: ({ args: [paths = []] }) => paths.map(parentPath),
  basename: ({ args: [paths = []] }) => paths.map((path) => posix.basename(path)),
  with_name: ({ args: [paths = [], names = []] }) => joined([paths.map(parentPath), names], joinPath),
  with_suffix: ({ args }) => joined(args, (path, suffix) => path.replace(/\.\w+$/, '') + suffix),
  'glob iglob globSync'(call) {
    const parts = call.args.slice(0, 2).filter((texts) => texts.every(isKnown));
    return listed(call, joined(parts, joinPath));
  },
  rglob: (call) => listed(call, joined([call.args[0] ?? [], ['**'], call.args[1] ?? []], joinPath)),
  'getenv environ.get': ({ process, args }) => environmentValue(process, args[0]?.[0]),
  iterdir: everythingIn,
  'listdir readdir readdirSync': (call) => everythingIn(call).map((path) => posix.basename(path)),
};

export function parentPath(path: string): string {
  return path.startsWith(UNKNOWN) ? UNKNOWN : posix.dirname(path);
}

/** Only what the call itself has set is known. */
export function environmentValue(process: Process, name = ''): readonly string[] {
  return process.state.variables.get(name) ?? [UNKNOWN];
}

/** JavaScript's `[a, b].join('/')`. */
export function joinItems(items: readonly Value[], separator: string): string[] {
  return joined(
    items.map(({ texts }) => texts),
    (left, right) => left + separator + right,
  );
}

/** `os.walk` as one round, whose file names reach down from the top. Joined to that, they give the right paths. */
export function walk(call: Call): Value {
  const [top = UNKNOWN] = call.args[0] ?? [];
  const files = listed(call, [`${escapeGlob(top)}/**`]).filter(
    (path) => call.process.kind(path) !== 'directory',
  );
  const names = files.map((path) => (isKnown(path) ? posix.relative(top, path) : path));
  return anyOf([anyOf([{ texts: [top] }, UNKNOWN_VALUE, { texts: names }])]);
}

function everythingIn(call: Call): string[] {
  return listed(
    call,
    (call.args[0] ?? ['.']).map((directory) => `${escapeGlob(directory)}/*`),
  );
}

/** With conditions about, a listing counts only if it starts in a protected place. */
function listed({ process, isSelective }: Call, patterns: readonly string[]): string[] {
  return patterns.flatMap((pattern) => {
    const start = process.resolve(startOfGlob(pattern));
    return isSelective && !process.trace.watchlist.isWatched(start)
      ? [UNKNOWN]
      : expandGlob(process, pattern);
  });
}
