import type { Process, Program } from '../../trace/process.ts';
import { UNKNOWN } from '../../unknown.ts';
import { expandGlob } from '../../shell/glob.ts';
import { parseOptions } from '../options.ts';
import type { Table } from '../../table.ts';

/** As in `+x` and `755`. */
const EXECUTABLE_MODE = /[+=-]\w*x|^0?[1357]\d\d$/;

export const FILE_TOOLS: Table<Program> = {
  rm(process) {
    const options = parseOptions(process.args);
    // With -f, the agent allows for there being nothing to remove.
    const paths = options.operands.filter(
      (path) => !options.has('-f --force') || !process.isSurelyAbsent(path),
    );
    for (const path of paths) process.remove(path, options.has('-r -R --recursive'));
  },
  'rimraf del-cli trash trash-put'(process) {
    for (const pattern of parseOptions(process.args).operands) {
      for (const path of pathsMatching(process, pattern)) process.remove(path, true);
    }
  },
  'mkdir mkdirp'(process) {
    for (const path of parseOptions(process.args, { valued: '-m --mode' }).operands)
      process.makeDirectory(path);
  },
  touch(process) {
    const options = parseOptions(process.args, { valued: '-d --date -r --reference -t' });
    if (options.has('-c --no-create')) return;
    for (const path of options.operands) if (!process.kind(path)) process.write(path, () => '');
  },
  /** Git records only the executable bit. */
  chmod(process) {
    const [mode = '', ...paths] = process.args.filter((word) => !/^(-[Rfvc]+|--.*)$/.test(word));
    if (!EXECUTABLE_MODE.test(mode)) return;
    const isRecursive = parseOptions(process.args).has('-R --recursive');
    const inside = (path: string) =>
      isRecursive ? process.trace.watchlist.filesUnder('write', process.resolve(path)) : [path];
    for (const path of paths.flatMap(inside)) if (process.kind(path)) process.write(path, process.peek(path));
  },
  tee(process) {
    const options = parseOptions(process.args);
    const output = process.read('-');
    for (const path of options.operands) {
      if (options.has('-a --append')) process.append(path, output);
      else process.write(path, output);
    }
    return { output };
  },
  dd(process) {
    const operand = (name: string) => process.args.find((word) => word.startsWith(name))?.slice(name.length);
    const [output, target] = [process.read(operand('if=') ?? '-'), operand('of=')];
    if (target !== undefined) process.write(target);
    return { output };
  },
  diff(process) {
    const options = parseOptions(process.args, { valued: '-x --exclude -I -U -C --label' });
    if (options.has('-q --brief')) return;
    for (const path of options.operands) process.readNamed(path);
  },
  wget(process) {
    const options = parseOptions(process.args, { valued: '-O --output-document -P --directory-prefix' });
    const file = options.value('-O --output-document');
    if (file === undefined && !options.has('--spider'))
      process.writeInto(options.value('-P --directory-prefix') ?? '.');
    else if (file !== undefined && file !== '-') process.write(file);
  },
  curl(process) {
    const valued =
      '-o --output --output-dir -d --data --data-binary -F --form -T --upload-file -H -X -u -A -w';
    const options = parseOptions(process.args, { valued });
    for (const data of options.values('-d --data --data-binary -F --form')) {
      const file = /^(?:\w+=)?@([^;]+)/.exec(data)?.[1];
      if (file !== undefined) process.read(file);
    }
    for (const file of options.values('-T --upload-file')) process.read(file);
    const target = process.in(options.value('--output-dir'));
    for (const path of options.values('-o --output')) if (path !== '-') target.write(path);
    if (options.has('-O --remote-name')) target.write(options.operands[0]?.split('/').at(-1) ?? UNKNOWN);
  },
};

/** For programs that expand a quoted glob themselves. */
export function pathsMatching(process: Process, pattern: string): string[] {
  return process.kind(pattern) || !/[*?]/.test(pattern) ? [pattern] : expandGlob(process, pattern);
}
