// Library calls that touch files. A row is found by `module.function`, or else by `function`.
import { landingPlace, move, readAndCopy } from '../programs/files/copy.ts';
import { isListed, rowFor, type Table } from '../table.ts';
import type { Process } from '../trace/process.ts';
import { isKnown, UNKNOWN } from '../unknown.ts';
import { COMPUTATIONS, joinItems, walk } from './computations.ts';
import { UNKNOWN_VALUE, type Call, type Callee, type Value } from './value.ts';

type Action = (call: Call) => void;

/** pathlib's methods, whose object is their first argument. */
const PATH_METHODS =
  'write_text write_bytes read_text read_bytes unlink touch mkdir rename open glob rglob iterdir joinpath resolve absolute with_name with_suffix as_posix';

const write: Action = (call) => {
  for (const path of call.args[0] ?? []) if (!isRewrittenUnchanged(call, path)) call.process.write(path);
};
const read = each((process, path) => process.read(path));

const ACTIONS: Table<Action> = {
  'open fopen openSync File.new': open,
  'write_text write_bytes to_csv File.write IO.write binwrite file_put_contents Bun.write': write,
  'writeFile writeFileSync appendFile appendFileSync createWriteStream truncate truncateSync': write,
  'outputFileSync writeJsonSync writeTextFile writeTextFileSync': write,
  touch: each((process, path) => process.kind(path) ?? process.write(path)),
  'read_text read_bytes read_csv File.read File.readlines IO.read binread file_get_contents Bun.file': read,
  'readFile readFileSync createReadStream readTextFile readTextFileSync': read,
  'load_dotenv dotenv_values loadEnvFile parse_ini_file': read,
  urlretrieve: (call) => write({ ...call, args: call.args.slice(1) }),
  'fileinput.input FileInput': (call) => (keywordOf(call, 'inplace') ? write : read)(call),
  'os.remove .remove unlink unlinkSync File.delete': each((process, path) => process.remove(path)),
  'rmtree rm rmSync rmdirSync removeSync rm_r rm_rf rm_f': each((process, path) =>
    process.remove(path, true),
  ),
  'mkdir makedirs mkdirSync mkdir_p': each((process, path) => process.makeDirectory(path)),
  'shutil.copy .copy copy2 copyfile FileUtils.cp': pairs(readAndCopy, landingPlace),
  'copyFile copyFileSync cp cpSync copySync copytree': pairs(readAndCopy),
  'shutil.move .move moveSync FileUtils.mv': pairs(move, landingPlace),
  'rename renameSync os.replace': pairs(move),
  'symlink symlinkSync': pairs((process, from, to) => process.link(to, from)),
  chdir: (call) => call.changeDirectory(call.args[0]?.[0] ?? UNKNOWN),
  'system popen Popen subprocess.run subprocess.call check_call check_output getoutput': start,
  'execSync child_process.exec shell_exec spawn spawnSync execFile execFileSync': start,
};

/** Calls whose value is more than some texts. */
const SPECIAL_CALLS: Table<(call: Call, object?: Value) => Value | undefined> = {
  'require __import__': ({ args }) => ({ ...UNKNOWN_VALUE, name: args[0]?.[0]?.replace('node:', '') }),
  join: ({ args }, object) => object?.items && { texts: joinItems(object.items, args[0]?.[0] ?? ',') },
  walk,
};

/** Records what the call does, if `isForReal`, and returns its value. */
export function evaluateCall({ object, name: written }: Callee, given: Call, isForReal: boolean): Value {
  if (isListed('replace replaceAll', written) && given.args.length > 1)
    for (const text of given.args[0] ?? []) given.replaced.add(text);
  if (isListed('sub subn gsub', written)) given.replaced.add(UNKNOWN);
  // A string's `replace` takes two arguments, and a path's one.
  const name = written === 'replace' && given.args.length === 1 ? 'rename' : written;
  const special = rowFor(SPECIAL_CALLS, name)?.(given, object);
  if (special) return special;
  const isOnPath =
    isListed(PATH_METHODS, name) &&
    (/_(text|bytes)$/.test(name) || object?.texts.some((text) => text !== UNKNOWN));
  const call = object && isOnPath ? { ...given, args: [object.texts, ...given.args] } : given;
  const qualified = `${object ? (object.name ?? UNKNOWN) : ''}.${name}`;
  const find = <Row>(table: Table<Row>) => rowFor(table, qualified) ?? rowFor(table, name);
  if (isForReal) find(ACTIONS)?.(call);
  return { texts: find(COMPUTATIONS)?.(call) ?? [UNKNOWN] };
}

/** As with `sed -i`: a file that a listing turned up is not edited by replacing text which it lacks. */
function isRewrittenUnchanged({ process, replaced }: Call, path: string): boolean {
  if (replaced.size === 0 || !process.trace.discovered.has(path)) return false;
  const content = process.peek(path)();
  return isKnown(content) && [...replaced].every((text) => isKnown(text) && !content.includes(text));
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
