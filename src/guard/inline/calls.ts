// Library calls that touch files. A row is found by `module.function`, or else by `function`.
import { landingPlace, move, readAndCopy } from '../programs/copy.ts';
import { isListed } from '../programs/options.ts';
import { rowFor, type Table } from '../programs/table.ts';
import type { Process } from '../trace/process.ts';
import { UNKNOWN } from '../unknown.ts';
import { COMPUTATIONS } from './computations.ts';
import { UNKNOWN_VALUE, type Call, type Callee, type Value } from './value.ts';

type Action = (call: Call) => void;

/** pathlib's methods, whose object is their first argument. */
const PATH_METHODS =
  'write_text write_bytes read_text read_bytes unlink touch mkdir rename open glob rglob iterdir joinpath resolve absolute with_name with_suffix as_posix';

const write = each((process, path) => process.write(path));
const read = each((process, path) => process.read(path));

const ACTIONS: Table<Action> = {
  'open fopen openSync File.new': open,
  'write_text write_bytes to_csv File.write IO.write file_put_contents Bun.write': write,
  'writeFile writeFileSync appendFile appendFileSync createWriteStream truncate truncateSync': write,
  'outputFileSync writeJsonSync writeTextFile writeTextFileSync': write,
  touch: each((process, path) => process.kind(path) ?? process.write(path)),
  'read_text read_bytes read_csv File.read File.readlines IO.read file_get_contents Bun.file': read,
  'readFile readFileSync createReadStream readTextFile readTextFileSync': read,
  'fileinput.input FileInput': (call) => (keywordOf(call, 'inplace') ? write : read)(call),
  'os.remove .remove unlink unlinkSync File.delete': each((process, path) => process.remove(path)),
  'rmtree rm rmSync rmdirSync removeSync rm_r rm_rf rm_f': each((process, path) =>
    process.remove(path, true),
  ),
  'mkdir makedirs mkdirSync mkdir_p': each((process, path) => process.makeDirectory(path)),
  'shutil.copy copy2 copyfile FileUtils.cp': pairs(readAndCopy, landingPlace),
  'copyFile copyFileSync cp cpSync copySync copytree': pairs(readAndCopy),
  'shutil.move FileUtils.mv': pairs(move, landingPlace),
  'rename renameSync os.replace': pairs(move),
  'symlink symlinkSync': pairs((process, from, to) => process.link(to, from)),
  chdir: (call) => call.changeDirectory(call.args[0]?.[0] ?? UNKNOWN),
  'system popen Popen subprocess.run subprocess.call check_call check_output getoutput': start,
  'execSync child_process.exec shell_exec spawn spawnSync execFile execFileSync': start,
};

/** Records what the call does, if `isForReal`, and returns its value. */
export function evaluateCall({ object, name: written }: Callee, given: Call, isForReal: boolean): Value {
  // A string's `replace` takes two arguments, and a path's one.
  const name = written === 'replace' && given.args.length === 1 ? 'rename' : written;
  if (name === 'require' || name === '__import__')
    return { ...UNKNOWN_VALUE, name: given.args[0]?.[0]?.replace('node:', '') };
  const isOnPath =
    isListed(PATH_METHODS, name) &&
    (/_(text|bytes)$/.test(name) || object?.texts.some((text) => text !== UNKNOWN));
  const call = object && isOnPath ? { ...given, args: [object.texts, ...given.args] } : given;
  const qualified = `${object ? (object.name ?? UNKNOWN) : ''}.${name}`;
  const find = <Row>(table: Table<Row>) => rowFor(table, qualified) ?? rowFor(table, name);
  if (isForReal) find(ACTIONS)?.(call);
  return { texts: find(COMPUTATIONS)?.(call) ?? [UNKNOWN] };
}

function open(call: Call): void {
  const [paths = keywordOf(call, 'file') ?? [], modes, perlPaths] = call.args;
  const [mode = 'r'] = keywordOf(call, 'mode') ?? modes ?? [];
  // Perl's is open(handle, '>', path) or open(handle, '>path').
  const [, direction, perlPath = ''] = /^([<>]+) *(.*)/.exec(mode) ?? [];
  const action = /^(>|[rbt]*[wax+])/.test(mode) ? write : read;
  action({ ...call, args: [direction ? (perlPaths ?? [perlPath]) : paths] });
}

/** One string is a shell script. Otherwise the words are a program and its arguments. */
function start({ process, args: [first = [], second = []] }: Call): void {
  const [script = ''] = first;
  if (first.length === 1 && script.includes(' ')) process.shell(script);
  else process.exec([...first, ...second]);
}

function keywordOf({ keywords }: Call, name: string): readonly string[] | undefined {
  return keywords.find(({ keyword }) => keyword === name)?.texts;
}

function each(act: (process: Process, path: string) => unknown): Action {
  return ({ process, args }) => args[0]?.forEach((path) => act(process, path));
}

function pairs(act: (process: Process, from: string, to: string) => void, aim?: typeof landingPlace): Action {
  return ({ process, args: [sources = [], targets = []] }) => {
    for (const [index, from] of sources.entries()) {
      const to = targets[index] ?? targets[0] ?? UNKNOWN;
      act(process, from, aim?.(process, from, to) ?? to);
    }
  };
}
