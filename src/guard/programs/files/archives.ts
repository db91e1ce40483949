// The members of an archive are known only if this call made it. Unpacking any other writes into its destination.
import { isListed, type Table } from '../../table.ts';
import { Process, type Outcome, type Program } from '../../trace/process.ts';
import { joinLines, linesOf, UNKNOWN, type Output } from '../../unknown.ts';
import { below, pathIn } from '../../world/paths.ts';
import { isFlag, parseOptions } from '../options.ts';
import { programName } from '../program-name.ts';
import { readAll } from '../text/filters.ts';
import { exclusionsOf } from './copy.ts';

/** Starts the text that stands for an archive. The names of its members follow, one a line. */
const ARCHIVE_MARK = `${UNKNOWN}archive`;

const SUFFIXES: Partial<Record<string, string>> = { gzip: 'gz', bzip2: 'bz2', xz: 'xz' };

export const ARCHIVE_TOOLS: Table<Program> = {
  'tar bsdtar gtar': tar,
  zip(process) {
    const excluded = process.args.indexOf('-x');
    const options = parseOptions(excluded < 0 ? process.args : process.args.slice(0, excluded));
    const [archive, ...paths] = options.operands;
    const content = pack(process, paths, () => false);
    if (archive !== undefined) process.write(archive, content);
    if (options.has('-m --move')) for (const path of paths) process.remove(path, true);
  },
  unzip(process) {
    const options = parseOptions(process.args, { valued: '-d' });
    const [archive = '', ...members] = options.operands;
    if (options.has('-l -p -t -v -Z')) return;
    const keeps = options.has('-n');
    unpack(process.in(options.value('-d')), process.peek(archive), { members, keeps });
  },
  '7z 7za 7zz'(process) {
    const options = parseOptions(process.args, { attached: '-o' });
    if (isListed('x e', options.operands[0] ?? '')) process.writeInto(options.value('-o') ?? '.');
  },
  'gzip bzip2 xz zstd gunzip bunzip2 unxz unzstd': compress,
};

/** What an archive of these files holds, for `unpack` to read. */
export function archiveOf(members: () => readonly string[]): Output {
  return () => joinLines([ARCHIVE_MARK, ...members()]);
}

function tar(process: Process): Outcome {
  const valued = '-f --file -C --directory --exclude -T -X --strip-components';
  const options = parseOptions(withDashes(process.args), { valued });
  const inside = process.in(options.value('-C --directory'));
  const archive = options.value('-f --file') ?? '-';
  if (options.has('-O --to-stdout')) for (const member of options.operands) inside.read(member);
  else if (options.has('-x --extract')) {
    unpack(inside, archive === '-' ? process.read('-') : process.peek(archive), {
      members: options.operands,
      keeps: options.has('-k --keep-old-files --skip-old-files'),
      strip: Number(options.value('--strip-components') ?? 0),
      isExcluded: exclusionsOf(options),
    });
  }
  if (!options.has('-c -r -u --create --append')) return undefined;
  const output = pack(inside, options.operands, exclusionsOf(options));
  if (options.has('--remove-files')) for (const path of options.operands) inside.remove(path, true);
  if (archive === '-') return { output };
  process.write(archive, output);
}

/** `tar czf` means `tar -c -z -f`. */
function withDashes([first = '', ...rest]: readonly string[]): string[] {
  return [isFlag(first) ? first : `-${first.replace(/f(.+)/, '$1f')}`, ...rest];
}

function pack(process: Process, paths: readonly string[], isExcluded: (path: string) => boolean): Output {
  const taken = paths.filter((path) => !isExcluded(path));
  for (const path of taken) process.readNamed(path);
  const membersOf = (path: string) => {
    if (process.kind(path) !== 'directory') return [path];
    const top = process.resolve(path);
    const files = process.trace.watchlist.listing(top).filter(({ kind }) => kind !== 'directory');
    return files.map((file) => pathIn(path, below(top, file.path)));
  };
  return archiveOf(() => taken.flatMap(membersOf).filter((member) => !isExcluded(member)));
}

interface Unpacking {
  /** Only these, if there are any. */
  members: readonly string[];
  /** Files that exist are left as they are. */
  keeps: boolean;
  strip?: number;
  isExcluded?: (member: string) => boolean;
}

function unpack(process: Process, archive: Output, { members, keeps, strip, isExcluded }: Unpacking): void {
  const [mark, ...packed] = process.filesCount ? linesOf(archive()) : [];
  if (mark !== ARCHIVE_MARK || members.length > 0) process.writeInto('.');
  // A long listing leaves files out.
  process.trace.hasBlindSpot = true;
  for (const member of mark === ARCHIVE_MARK && members.length === 0 ? packed : members) {
    const path = member.replace(/^\/+/, '').split('/').slice(strip).join('/');
    if (!isExcluded?.(member) && !(keeps && process.kind(path))) process.write(path);
  }
}

/** Each file is replaced by its packed or unpacked form. zstd keeps the original. */
function compress(process: Process): Outcome {
  const name = programName(process.state.argv[0] ?? '');
  const options = parseOptions(process.args, { valued: '-o' });
  if (options.operands.length === 0 || options.has('-c --stdout -l --list -t --test'))
    return { output: opaque(readAll(process, options.operands)) };
  const unpacks = name.includes('un') || options.has('-d --decompress');
  const keeps = name.endsWith('zstd') ? !options.has('--rm') : options.has('-k --keep');
  for (const path of options.operands) {
    const renamed = unpacks ? path.replace(/\.\w+$/, '') : `${path}.${SUFFIXES[name] ?? 'zst'}`;
    process.write(options.value('-o') ?? renamed, opaque(process.read(path)));
    if (!keeps) process.remove(path);
  }
}

/** Compressed text is no longer known, but an archive keeps its members. */
function opaque(input: Output): Output {
  return () => (input().startsWith(ARCHIVE_MARK) ? input() : UNKNOWN);
}
