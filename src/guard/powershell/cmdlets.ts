import { posix } from 'node:path';
import { pathsMatching } from '../programs/files/basics.ts';
import { landingPlace, move, readAndCopy } from '../programs/files/copy.ts';
import { grep } from '../programs/text/search-tools.ts';
import { globMatcher } from '../shell/glob.ts';
import { rowFor, type Table } from '../table.ts';
import type { Process } from '../trace/process.ts';
import { UNKNOWN } from '../unknown.ts';
import { pathIn } from '../world/paths.ts';
import { bind, type Argument } from './parameters.ts';

interface Parameters {
  /** A parameter's values. For `path`, what is piped in stands in. */
  texts(name: string): Argument;
  /** The same, with "/" between names. */
  paths(name: string): string[];
  has(name: string): boolean;
}

interface Cmdlet {
  /** The parameters that unnamed arguments go to, in order. */
  positional: readonly string[];
  /** Returns the paths that it passes down the pipeline. */
  // eslint-disable-next-line @typescript-eslint/no-invalid-void-type -- most pass nothing on
  run: (process: Process, parameters: Parameters) => Argument | void;
}

const CMDLETS: Table<Cmdlet> = {
  'set-content add-content clear-content out-file tee-object export-csv sc ac clc tee': onEachPath(
    (process, path) => process.write(path),
  ),
  'get-content import-csv gc cat type': onEachPath((process, path) => process.read(path)),
  'select-string sls': { positional: ['pattern', 'path'], run: selectString },
  'expand-archive': {
    positional: ['path', 'destination'],
    run: (process, parameters) => process.writeInto(parameters.paths('destination')[0] ?? '.'),
  },
  'compress-archive': {
    positional: ['path', 'destination'],
    run(process, parameters) {
      for (const path of matching(process, parameters)) process.readNamed(path);
      for (const path of parameters.paths('destination')) process.write(path);
    },
  },
  'invoke-expression iex': {
    positional: ['path'],
    run: (process, parameters) =>
      void process.trace.engine.powershell(process, parameters.texts('path').join(' ')),
  },
  'start-process saps start': {
    positional: ['path', 'argumentlist'],
    run(process, parameters) {
      const args = parameters.texts('argumentlist').flatMap((text) => text.split(' '));
      process.exec([...parameters.paths('path'), ...args]);
    },
  },
  'remove-item ri rm del erase rd rmdir': onEachPath((process, path, parameters) =>
    process.remove(path, parameters.has('recurse')),
  ),
  'mkdir md': onEachPath((process, path) => process.makeDirectory(path)),
  'new-item ni': {
    positional: ['path'],
    run(process, parameters) {
      const [directory = '.'] = parameters.paths('path');
      const path = pathIn(directory, parameters.paths('name')[0] ?? '');
      if (/^d/i.test(parameters.paths('itemtype')[0] ?? '')) process.makeDirectory(path);
      else process.write(path);
    },
  },
  'copy-item cpi cp copy': transferring(readAndCopy),
  'move-item mi mv move': transferring(move),
  'rename-item rni ren': {
    ...onEachPath((process, path, parameters) =>
      move(process, path, pathIn(posix.dirname(path), parameters.paths('newname')[0] ?? UNKNOWN)),
    ),
    positional: ['path', 'newname'],
  },
  'invoke-webrequest invoke-restmethod iwr irm': {
    positional: ['uri'],
    run: (process, parameters) => parameters.paths('outfile').forEach((path) => process.write(path)),
  },
  'get-childitem gci ls dir': { positional: ['path', 'filter'], run: listChildren },
  'get-item gi resolve-path': {
    positional: ['path'],
    run: matching,
  },
  'join-path': {
    positional: ['path', 'childpath', 'additionalchildpath'],
    run(_, parameters) {
      const children = [...parameters.paths('childpath'), ...parameters.paths('additionalchildpath')];
      return parameters.paths('path').map((path) => children.reduce(pathIn, path));
    },
  },
};

/** Undefined when `name` is not a cmdlet that the guard knows. */
export function runCmdlet(
  process: Process,
  name: string,
  args: readonly Argument[],
  piped: Argument,
): Argument | undefined {
  const cmdlet = rowFor(CMDLETS, name.toLowerCase());
  if (!cmdlet) return undefined;
  const values = bind(args, cmdlet.positional);
  const texts = (key: string) => values.get(key) ?? (key === 'path' ? piped : []);
  const parameters: Parameters = {
    texts,
    paths: (key) => texts(key).map(withSlashes),
    has: (key) => values.has(key),
  };
  return (values.has('whatif') ? undefined : cmdlet.run(process, parameters)) ?? [UNKNOWN];
}

export function withSlashes(path: string): string {
  return path.replaceAll('\\', '/');
}

function matching(process: Process, parameters: Parameters): string[] {
  return parameters.paths('path').flatMap((pattern) => pathsMatching(process, pattern));
}

function onEachPath(act: (process: Process, path: string, parameters: Parameters) => unknown): Cmdlet {
  return {
    positional: ['path'],
    run(process, parameters) {
      for (const path of matching(process, parameters).filter(nameFilter(parameters)))
        act(process, path, parameters);
    },
  };
}

/** It is grep, and so reads a file that it was not told by name only if it would print from it. */
function selectString(process: Process, parameters: Parameters): void {
  const paths = matching(process, parameters).filter(nameFilter(parameters));
  const patterns = parameters.texts('pattern').flatMap((pattern) => ['-e', pattern]);
  const syntax = parameters.has('simplematch') ? '-F' : '-E';
  grep(process.with({ argv: ['grep', '-i', syntax, ...patterns, '--', ...paths] }), 'extended');
}

function transferring(act: (process: Process, from: string, to: string) => void): Cmdlet {
  const { run } = onEachPath((process, from, parameters) => {
    const [to = '.'] = parameters.paths('destination');
    act(process, from, landingPlace(process, from, to));
  });
  return { positional: ['path', 'destination'], run };
}

function listChildren(process: Process, parameters: Parameters): string[] {
  const starts = parameters.paths('path').length > 0 ? matching(process, parameters) : ['.'];
  const childrenOf = (path: string) =>
    process.trace.watchlist
      .listing(process.resolve(path), () => parameters.has('recurse'))
      .filter(({ kind }) => !parameters.has(kind === 'directory' ? 'file' : 'directory'))
      .map((entry) => entry.path);
  const children = starts.flatMap((path) => (process.kind(path) === 'directory' ? childrenOf(path) : [path]));
  for (const path of children) process.trace.discovered.add(path);
  return children.filter(nameFilter(parameters));
}

function nameFilter(parameters: Parameters): (path: string) => boolean {
  const tests = (...names: string[]) =>
    names.flatMap((name) => parameters.paths(name)).map((glob) => globMatcher(glob, true));
  const [wanted, unwanted] = [tests('filter', 'include'), tests('exclude')];
  return (path) => {
    const isMatch = (matches: (name: string) => boolean) => matches(posix.basename(path));
    return (wanted.length === 0 || wanted.some(isMatch)) && !unwanted.some(isMatch);
  };
}
