// Library calls that touch files or build paths. A row is found by `module.function`, or else by `function`.
import { posix } from 'node:path';
import { copy, move } from '../programs/copy.ts';
import { rowFor, type Table } from '../programs/table.ts';
import { escapeGlob, expandGlob } from '../shell/glob.ts';
import type { Process } from '../trace/process.ts';
import { isKnown, UNKNOWN } from '../unknown.ts';
import { pathIn } from '../world/paths.ts';
import { joined, joinPath, UNKNOWN_VALUE, type Value } from './value.ts';

export interface Call {
  process: Process;
  /** The texts that each positional argument may have. */
  args: readonly (readonly string[])[];
  keywords: readonly Value[];
  /** The code has conditions, which may well keep it away from some of the files that it lists. */
  isSelective: boolean;
  changeDirectory(directory: string): void;
}

type Action = (call: Call) => void;
type Computation = (call: Call) => readonly string[];

/** pathlib's methods, whose object is their first argument. */
const PATH_METHODS =
  /^((write|read)_(text|bytes)|unlink|touch|mkdir|rmdir|rename|open|r?glob|iterdir|joinpath|resolve|absolute|with_name|as_posix)$/;

const ACTIONS: Table<Action> = {
  'open fopen openSync File.new'({ process, args: [paths = [], modes, perlPaths], keywords }) {
    const mode = (keywords.find(({ keyword }) => keyword === 'mode')?.texts ?? modes)?.[0] ?? 'r';
    // Perl's is open(handle, '>', path) or open(handle, '>path').
    const [, direction, inline = ''] = /^([<>]+) *(.*)/.exec(mode) ?? [];
    for (const path of direction ? (perlPaths ?? [inline]) : paths) {
      if (/^(>|[rbt]*[wax+])/.test(mode)) process.write(path);
      else process.read(path);
    }
  },
  'write_text write_bytes writeFile writeFileSync appendFile appendFileSync createWriteStream truncate truncateSync outputFileSync writeJsonSync writeTextFile writeTextFileSync Bun.write File.write IO.write file_put_contents to_csv':
    each((process, path) => process.write(path)),
  touch: each((process, path) => process.kind(path) ?? process.write(path)),
  'read_text read_bytes readFile readFileSync createReadStream readTextFile readTextFileSync Bun.file File.read File.readlines IO.read file_get_contents read_csv':
    each((process, path) => process.read(path)),
  'os.remove unlink unlinkSync File.delete': each((process, path) => process.remove(path)),
  'rmtree rm rmSync rmdirSync removeSync rm_r rm_rf rm_f': each((process, path) =>
    process.remove(path, true),
  ),
  'mkdir makedirs mkdirSync mkdir_p': each((process, path) => process.makeDirectory(path)),
  'shutil.copy copy2 copyfile FileUtils.cp': pairs((process, from, to) =>
    copyFile(process, from, into(process, from, to)),
  ),
  'copyFile copyFileSync cp cpSync copySync copytree': pairs(copyFile),
  'shutil.move FileUtils.mv': pairs((process, from, to) => move(process, from, into(process, from, to))),
  'rename renameSync os.replace': pairs(move),
  'symlink symlinkSync': pairs((process, from, to) => process.link(to, from)),
  chdir: (call) => call.changeDirectory(call.args[0]?.[0] ?? UNKNOWN),
  'system popen Popen subprocess.run subprocess.call check_call check_output getoutput execSync child_process.exec shell_exec'({
    process,
    args,
  }) {
    const words =
      args.length > 1 && args[0]?.length === 1 && !args[0][0]?.includes(' ') ? args.flat() : (args[0] ?? []);
    if (words.length === 1) process.shell(words.join(''));
    else process.exec(words);
  },
  'spawn spawnSync execFile execFileSync': ({ process, args }) => void process.exec(args.slice(0, 2).flat()),
};

const COMPUTATIONS: Table<Computation> = {
  'Path PurePath joinpath path.join File.join resolve': ({ args }) =>
    args.length > 0 ? joined(args, joinPath) : ['.'],
  'str sorted list reversed abspath absolute realpath normpath as_posix expand_path': ({ args }) =>
    args[0] ?? [UNKNOWN],
  'cwd getcwd pwd': ({ process }) => [process.state.cwd],
  dirname: ({ args: [paths = []] }) => paths.map(parentPath),
  with_name: ({ args: [paths = [], names = []] }) => joined([paths.map(parentPath), names], joinPath),
  'glob iglob globSync': (call) =>
    listed(
      call,
      joined(
        call.args.slice(0, 2).filter((texts) => texts.every(isKnown)),
        joinPath,
      ),
    ),
  rglob: (call) => listed(call, joined([call.args[0] ?? [], ['**'], call.args[1] ?? []], joinPath)),
  iterdir: (call) => listed(call, everythingIn(call)),
  'listdir readdir readdirSync': (call) =>
    listed(call, everythingIn(call)).map((path) => posix.basename(path)),
};

/** Records what the call does, if `isForReal`, and returns its value. */
export function evaluateCall(
  callee: { object?: Value; name: string },
  given: Call,
  isForReal: boolean,
): Value {
  const { object, name } = callee;
  const isOnPath =
    object !== undefined && PATH_METHODS.test(name) && object.texts.some((text) => text !== UNKNOWN);
  const call = isOnPath ? { ...given, args: [object.texts, ...given.args] } : given;
  const find = <Row>(table: Table<Row>) =>
    rowFor(table, `${object?.name ?? ''}.${name}`) ?? rowFor(table, name);
  // On an object that is not known, `write_text(text)` names no path.
  const namesNoPath = object !== undefined && !isOnPath && /_(text|bytes)$/.test(name);
  if (isForReal && !namesNoPath) find(ACTIONS)?.(call);
  if (name === 'require' || name === '__import__')
    return { ...UNKNOWN_VALUE, name: call.args[0]?.[0]?.replace('node:', '') };
  const isPlainJoin = name === 'join' && object === undefined;
  return { texts: (isPlainJoin ? joined(call.args, joinPath) : find(COMPUTATIONS)?.(call)) ?? [UNKNOWN] };
}

export function parentPath(path: string): string {
  return path.startsWith(UNKNOWN) ? UNKNOWN : posix.dirname(path);
}

function each(act: (process: Process, path: string) => unknown): Action {
  return ({ process, args }) => args[0]?.forEach((path) => act(process, path));
}

function pairs(act: (process: Process, from: string, to: string) => void): Action {
  return ({ process, args: [sources = [], targets = []] }) => {
    for (const [index, from] of sources.entries())
      act(process, from, targets[index] ?? targets[0] ?? UNKNOWN);
  };
}

function copyFile(process: Process, from: string, to: string): void {
  process.readNamed(from);
  copy(process, from, to);
}

function into(process: Process, from: string, to: string): string {
  return process.kind(to) === 'directory' ? pathIn(to, posix.basename(from)) : to;
}

function everythingIn({ args: [directories = ['.']] }: Call): string[] {
  return directories.map((directory) => `${escapeGlob(directory)}/*`);
}

/** With conditions about, a listing counts only if it starts in a protected place. */
function listed({ process, isSelective }: Call, patterns: readonly string[]): string[] {
  const { watchlist } = process.trace;
  return patterns.flatMap((pattern) => {
    const start = process.resolve(pattern.replace(/[^/]*[*?[].*/, '') || '.');
    const isAimed = watchlist.covers('write', start) || watchlist.covers('read', start);
    return isSelective && !isAimed ? [UNKNOWN] : expandGlob(process, pattern);
  });
}
