// An archive's members are not looked at, so unpacking counts only as writing into its destination.
import type { Process, Program } from '../trace/process.ts';
import { exclusionsOf } from './copy.ts';
import { isFlag, parseOptions } from './options.ts';
import type { Table } from './table.ts';

export const ARCHIVE_TOOLS: Table<Program> = {
  'tar bsdtar'(process) {
    const options = parseOptions(withDashes(process.args), {
      valued: '-f --file -C --directory --exclude -T -X',
    });
    const inside = process.in(options.value('-C --directory'));
    const archive = options.value('-f --file') ?? '-';
    if (options.has('-x --extract') && !options.has('-O --to-stdout')) {
      inside.writeInto('.');
      for (const member of options.operands) inside.write(member);
    } else if (options.has('-c -r -u --create --append')) {
      const isExcluded = exclusionsOf(options);
      for (const path of options.operands) if (!isExcluded(path)) inside.readNamed(path);
      if (archive !== '-') process.write(archive);
    }
  },
  zip(process) {
    const excluded = process.args.indexOf('-x');
    const [archive, ...paths] = parseOptions(
      excluded < 0 ? process.args : process.args.slice(0, excluded),
    ).operands;
    for (const path of paths) process.readNamed(path);
    if (archive !== undefined) process.write(archive);
  },
  unzip(process) {
    const options = parseOptions(process.args, { valued: '-d' });
    if (!options.has('-l -p -t -v -Z')) process.writeInto(options.value('-d') ?? '.');
  },
  'gzip bzip2 xz': (process) => replaceEach(process, (path) => `${path}.gz`),
  'gunzip bunzip2 unxz': (process) => replaceEach(process, (path) => path.replace(/\.\w+$/, '')),
};

/** `tar czf` means `tar -c -z -f`. */
function withDashes([first = '', ...rest]: readonly string[]): string[] {
  return [isFlag(first) ? first : `-${first.replace(/f(.+)/, '$1f')}`, ...rest];
}

function replaceEach(process: Process, renamed: (path: string) => string): void {
  const options = parseOptions(process.args);
  for (const path of options.operands) {
    process.read(path);
    if (options.has('-c --stdout -l --list -t --test')) continue;
    process.write(renamed(path));
    if (!options.has('-k --keep')) process.remove(path);
  }
}
