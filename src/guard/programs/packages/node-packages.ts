// npm, pnpm, Yarn and Bun: what they add, and the scripts and programs that they start.
import { isJsonObject, type JsonObject } from '../../../model/json.ts';
import { parentOf } from '../../../model/repo-path.ts';
import { parseBoundedObject } from '../../bounded-json.ts';
import { expandGlob, globMatcher } from '../../shell/glob.ts';
import { isListed } from '../../table.ts';
import type { Outcome, Process } from '../../trace/process.ts';
import { UNKNOWN } from '../../unknown.ts';
import { interpretJavaScript } from '../launchers/interpreters.ts';
import { DIRECTORY_FLAGS, readManagerCall, type ManagerCall } from './node-managers.ts';

const NOT_ADDING = '-g --global --dry-run --no-save --location --help';
/** The project itself, or the value of some flag. */
const NOT_A_PACKAGE = /^(\.|true|false|\d+)$/;
const DEPENDENCY_KEYS = ['dependencies', 'devDependencies', 'optionalDependencies', 'peerDependencies'];

export function runNodeManager(process: Process, manager: string): Outcome {
  if (manager === 'bun' && /^(-e|--eval|-p)$/.test(process.args[0] ?? '')) {
    interpretJavaScript(process);
    return;
  }
  const call = readManagerCall(manager, process.args);
  const here = process.in(call.options.value(DIRECTORY_FLAGS));
  const { command } = call;
  process.trace.hasBlindSpot = true;
  for (const target of targetsOf(here, call)) {
    if (call.subcommand === 'exec')
      target.exec(command.filter((word, index) => index !== 1 || word !== '--'));
    else if (call.subcommand === 'run') runScript(target, command, manager !== 'npm');
    else if (addsDependency(target, call)) target.addDependency();
    if (editsManifest(call))
      target.write(`${nearestPackage(target).directory}/package.json`, target.peek('package.json'));
  }
  return undefined;
}

function editsManifest({ subcommand, options, operands: [first] }: ManagerCall): boolean {
  if (first === undefined || options.has(NOT_ADDING)) return false;
  return subcommand === 'pkg' ? first !== 'get' : isListed('version uninstall', subcommand);
}

function addsDependency(process: Process, { subcommand, options, operands }: ManagerCall): boolean {
  if (options.has(NOT_ADDING)) return false;
  if (subcommand === 'pkg')
    return operands[0] === 'set' && operands.some((word) => /^\w*dependencies[.[]/i.test(word));
  if (subcommand !== 'add' && subcommand !== 'install') return false;
  const { manifest } = nearestPackage(process);
  const isDeclared = (name: string) =>
    DEPENDENCY_KEYS.some((key) => isJsonObject(manifest[key]) && name in manifest[key]);
  // After `install`, a value from the environment is more likely a flag than a package.
  const isPackage = (word: string) => !NOT_A_PACKAGE.test(word) && (word !== UNKNOWN || subcommand === 'add');
  return operands.some((word) => isPackage(word) && !isDeclared(word.replace(/(?<=.)@.*/, '')));
}

/** pnpm, Yarn and Bun start an installed program when no script has the name. */
function runScript(process: Process, [name = '', ...args]: readonly string[], mayBeProgram: boolean): void {
  const { directory, manifest } = nearestPackage(process);
  const scripts = isJsonObject(manifest.scripts) ? manifest.scripts : {};
  if (typeof scripts[name] !== 'string') {
    if (mayBeProgram && name !== '') process.exec([name, ...args]);
    return;
  }
  const { argv, via } = process.state;
  if (via.filter((outer) => outer.join(' ') === argv.join(' ')).length > 1) return;
  const task = process.in(directory).asTask();
  for (const step of [`pre${name}`, name, `post${name}`]) {
    const body = scripts[step];
    if (typeof body === 'string')
      task.shell(step === name ? `${body} "$@"` : body, ['sh', ...args.filter((word) => word !== '--')]);
  }
}

/** The directories of the workspace packages that the call picks out, or else the current one. */
function targetsOf(process: Process, { packages, options }: ManagerCall): Process[] {
  const isForAll = options.has('-r --recursive --workspaces');
  if (packages.length === 0 && !isForAll) return [process];
  const tests = packages.map((name) => globMatcher(name.replace(/^\.\/|\/$|\.\.\.$/g, '')));
  const root = process.in(process.checkout()?.root).with({ counting: 'all' });
  const picked = workspaceDirectories(root).filter((directory) => {
    const name = String(manifestIn(root, directory).name);
    return isForAll || tests.some((matches) => [directory, name, name.replace(/^@.*\//, '')].some(matches));
  });
  return picked.length > 0 ? picked.map((directory) => process.in(root.resolve(directory))) : [process];
}

function workspaceDirectories(root: Process): string[] {
  const { workspaces } = manifestIn(root, '.');
  const listed: unknown = isJsonObject(workspaces) ? workspaces.packages : workspaces;
  const fromPnpm = [
    ...root
      .peek('pnpm-workspace.yaml')()
      .matchAll(/^\s*-\s*["']?([\w./*-]+)/gm),
  ].map((match) => match[1]);
  const patterns = [...(Array.isArray(listed) ? (listed as unknown[]) : []), ...fromPnpm];
  return patterns.flatMap((pattern) =>
    expandGlob(root, `${String(pattern).replace(/^\.\//, '')}/package.json`).map(parentOf),
  );
}

function nearestPackage(process: Process): { directory: string; manifest: JsonObject } {
  const directory = process.nearest(['package.json']).resolve('.');
  return { directory, manifest: manifestIn(process, directory) };
}

function manifestIn(process: Process, directory: string): JsonObject {
  return parseBoundedObject(process.peek(`${directory}/package.json`)()) ?? {};
}
