import { nameOf } from '../../../model/repo-path.ts';
import { globMatcher } from '../../shell/glob.ts';
import type { Process, Program } from '../../trace/process.ts';
import { below, pathIn } from '../../world/paths.ts';
import { parseOptions, type Options } from '../options.ts';
import type { Table } from '../../table.ts';

const VALUED = '-t --target-directory -S --suffix';
const NO_CLOBBER = '-n --no-clobber';

export const COPY_TOOLS: Table<Program> = {
  'cp scp ditto'(process) {
    const options = parseOptions(process.args, { valued: VALUED });
    const isRecursive = options.has('-r -R -a --recursive --archive');
    const keeps = options.has(NO_CLOBBER) || options.value('--update') === 'none';
    for (const [source, target] of pairsOf(process, options)) {
      if (!isRecursive && process.kind(source) === 'directory') continue;
      process.readNamed(source);
      copy(process, source, target, (_, path) => keeps && process.kind(path) !== undefined);
    }
  },
  install(process) {
    const options = parseOptions(process.args, { valued: `${VALUED} -m --mode -o --owner -g --group` });
    if (options.has('-d --directory')) for (const path of options.operands) process.makeDirectory(path);
    else
      for (const [source, target] of pairsOf(process, options)) process.write(target, process.read(source));
  },
  mv(process) {
    const options = parseOptions(process.args, { valued: VALUED });
    for (const [source, target] of pairsOf(process, options)) {
      if (!options.has(NO_CLOBBER) || !process.kind(target)) move(process, source, target);
    }
  },
  ln(process) {
    const options = parseOptions(process.args, { valued: VALUED });
    if (options.operands.length === 1 && !options.has('-t --target-directory')) options.operands.push('.');
    for (const [source, target] of pairsOf(process, options, options.has('-n -h --no-dereference'))) {
      process.link(
        target,
        options.has('-s --symbolic') && !options.has('-r') ? source : process.resolve(source),
      );
    }
  },
  rsync,
};

export function move(process: Process, source: string, target: string): void {
  if (process.trace.files.kind(process.resolve(source, true)) === 'link')
    process.link(target, process.resolve(source));
  else copy(process, source, target);
  process.remove(source, true);
}

/** `skips` gets each file's path below `source`, and where it would go. */
function copy(
  process: Process,
  source: string,
  target: string,
  skips: (relative: string, destination: string) => boolean = () => false,
): void {
  if (process.kind(source) !== 'directory') {
    if (!skips(nameOf(source), target)) process.write(target, process.peek(source));
    return;
  }
  const { watchlist } = process.trace;
  const [from, to] = [process.resolve(source), process.resolve(target)];
  const matters = watchlist.near('write', to).length + watchlist.near('stage', to).length > 0;
  process.trace.hasBlindSpot ||= !matters;
  process.makeDirectory(target);
  for (const { path, kind } of matters && process.filesCount ? watchlist.listing(from) : []) {
    const destination = pathIn(to, below(from, path));
    if (kind === 'file' && !skips(below(from, path), destination))
      process.write(destination, process.peek(path));
  }
}

/** Each source with the path that it would get. */
function pairsOf(process: Process, options: Options, keepLastLink = false): [string, string][] {
  const directory = options.value('-t --target-directory');
  const sources = directory === undefined ? options.operands.slice(0, -1) : options.operands;
  const target = directory ?? options.operands.at(-1) ?? '';
  const isDirectory = process.trace.files.kind(process.resolve(target, keepLastLink)) === 'directory';
  const goesInside = (source: string) =>
    !options.has('-T --no-target-directory') &&
    (isDirectory || sources.length > 1 || (target.endsWith('/') && process.kind(source) !== 'directory'));
  const nameIn = (source: string) => (options.has('--parents') ? source : nameOf(source.replace(/\/$/, '')));
  return sources.map((source) => [source, goesInside(source) ? pathIn(target, nameIn(source)) : target]);
}

function rsync(process: Process): void {
  const options = parseOptions(process.args, {
    valued: '-e --rsh -f --filter --exclude --include --exclude-from',
  });
  const destination = options.operands.at(-1);
  if (destination === undefined || options.has('-n --dry-run --list-only')) return;
  const isExcluded = exclusionsOf(options);
  const keeps = (path: string) => options.has('--ignore-existing') && process.kind(path) !== undefined;
  for (const source of options.operands.slice(0, -1)) {
    const isTree = process.kind(source) === 'directory';
    const goesInside = isTree
      ? !source.endsWith('/')
      : destination.endsWith('/') || process.kind(destination) === 'directory';
    const target = goesInside ? pathIn(destination, nameOf(source)) : destination;
    process.readNamed(source);
    if (isTree && options.flags.some(({ name }) => name.startsWith('--del')))
      prune(process, source, target, isExcluded);
    copy(process, source, target, (relative, path) => isExcluded(relative) || keeps(path));
    if (options.has('--remove-source-files')) process.remove(source, true);
  }
}

function prune(
  process: Process,
  source: string,
  target: string,
  isExcluded: (relative: string) => boolean,
): void {
  const directory = process.resolve(target);
  for (const path of process.trace.watchlist.filesUnder('write', directory)) {
    const relative = below(directory, path);
    if (!isExcluded(relative) && !process.kind(pathIn(source, relative))) process.remove(path);
  }
}

/** As rsync and tar read `--exclude`: the pattern may match any run of a path's segments. */
export function exclusionsOf(options: Options): (relative: string) => boolean {
  const tests = options.values('--exclude').flatMap((pattern) => {
    const bare = pattern.replace(/^\.?\/|\/$/g, '');
    return [globMatcher(`*/${bare}`), globMatcher(`*/${bare}/*`)];
  });
  return (relative) => tests.some((matches) => matches(`/${relative}`));
}

export function readAndCopy(process: Process, source: string, target: string): void {
  process.readNamed(source);
  copy(process, source, target);
}

/** Where `source` lands: inside `target` if that is a directory. */
export function landingPlace(process: Process, source: string, target: string): string {
  return process.kind(target) === 'directory' ? pathIn(target, nameOf(source)) : target;
}
