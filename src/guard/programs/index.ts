// To teach the guard a program, add a row to one of these tables.
import { isListed, rowAmong, rowFor, type Table } from '../table.ts';
import type { Process, Program, Result } from '../trace/process.ts';
import { ARCHIVE_TOOLS } from './files/archives.ts';
import { FILE_TOOLS } from './files/basics.ts';
import { COPY_TOOLS } from './files/copy.ts';
import { PATCH_TOOLS } from './files/patch.ts';
import { PLAIN_PROGRAMS, runPlainProgram } from './files/plain.ts';
import { FIND_TOOLS } from './find/index.ts';
import { git } from './git/index.ts';
import { INTERPRETERS } from './launchers/interpreters.ts';
import { just } from './launchers/just.ts';
import { make } from './launchers/make.ts';
import { SCRIPT_RUNNERS } from './launchers/script-runners.ts';
import { SHELLS } from './launchers/shells.ts';
import { unwrap, type Wrapped } from './launchers/wrappers.ts';
import { noteDependencies, PACKAGE_MANAGERS } from './packages/dependencies.ts';
import { NODE_MANAGERS } from './packages/node-managers.ts';
import { runNodeManager } from './packages/node-packages.ts';
import { programName } from './program-name.ts';
import { EDITORS } from './text/editors.ts';
import { FILTERS } from './text/filters.ts';
import { FORMATTERS, runFormatter } from './text/formatters.ts';
import { PRINTERS } from './text/printers.ts';
import { SEARCH_TOOLS } from './text/search-tools.ts';
import { runUnknownProgram } from './unknown-program.ts';

const PROGRAMS: Table<Program>[] = [
  PRINTERS,
  FILTERS,
  FILE_TOOLS,
  COPY_TOOLS,
  SEARCH_TOOLS,
  FIND_TOOLS,
  EDITORS,
  PATCH_TOOLS,
  ARCHIVE_TOOLS,
  SHELLS,
  INTERPRETERS,
  SCRIPT_RUNNERS,
  { 'make gmake': make, just },
];

/** Records that the process runs, and then what it does. */
export function launch(process: Process): Result {
  process.trace.step();
  const name = programName(process.state.argv[0] ?? '');
  if (name === 'git') return git(process) ?? {};
  process.recordRun();
  const wrapped = unwrap(process.state.argv);
  if (wrapped) return runWrapped(process, wrapped);
  if (process.args[0] === '--help') return {};
  const manager = rowFor(PACKAGE_MANAGERS, name);
  if (manager) noteDependencies(process, manager);
  return (rowAmong(PROGRAMS, name) ?? describedProgram(name) ?? runUnknownProgram)(process) ?? {};
}

function runWrapped(process: Process, { argv, assignments, directory, script, reads }: Wrapped): Result {
  for (const path of reads) process.read(path);
  const variables = new Map(process.state.variables);
  for (const [name = '', ...value] of assignments.map((word) => word.split('=')))
    variables.set(name, [value.join('=')]);
  const inner = process.in(directory).with({ variables });
  return script === undefined ? inner.exec(argv) : inner.shell([script, ...argv].join(' '));
}

function describedProgram(name: string): Program | undefined {
  if (isListed(NODE_MANAGERS, name)) return (process) => runNodeManager(process, name);
  const usage = rowFor(PLAIN_PROGRAMS, name);
  if (usage) return (process) => runPlainProgram(process, usage);
  const formatter = rowFor(FORMATTERS, name);
  return formatter && ((process) => runFormatter(process, formatter));
}
