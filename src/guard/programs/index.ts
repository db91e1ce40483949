// To teach the guard a program, add a row to one of these tables.
import type { Outcome, Process, Program, Result } from '../trace/process.ts';
import { isKnown } from '../unknown.ts';
import { ARCHIVE_TOOLS } from './archives.ts';
import { COPY_TOOLS } from './copy.ts';
import { noteDependencies, PACKAGE_MANAGERS } from './dependencies.ts';
import { EDITORS } from './editors.ts';
import { FILE_TOOLS } from './file-tools.ts';
import { FILTERS } from './filters.ts';
import { FIND_TOOLS } from './find.ts';
import { FORMATTERS, runFormatter } from './formatters.ts';
import { git } from './git/index.ts';
import { INTERPRETERS } from './interpreters.ts';
import { make } from './make.ts';
import { NODE_MANAGERS } from './node-managers.ts';
import { runNodeManager } from './node-packages.ts';
import { isListed } from './options.ts';
import { noteOutputFlags } from './output-flags.ts';
import { PATCH_TOOLS } from './patch.ts';
import { PLAIN_PROGRAMS, runPlainProgram } from './plain.ts';
import { PRINTERS } from './printers.ts';
import { SEARCH_TOOLS } from './search.ts';
import { runScriptFile, SHELLS } from './shells.ts';
import { programName, rowFor, type Table } from './table.ts';
import { unwrap, type Wrapped } from './wrappers.ts';

const PROGRAMS: Table<Program> = {
  ...PRINTERS,
  ...FILTERS,
  ...FILE_TOOLS,
  ...COPY_TOOLS,
  ...SEARCH_TOOLS,
  ...FIND_TOOLS,
  ...EDITORS,
  ...PATCH_TOOLS,
  ...ARCHIVE_TOOLS,
  ...SHELLS,
  ...INTERPRETERS,
  'make gmake': make,
};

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
  return (rowFor(PROGRAMS, name) ?? describedProgram(name) ?? unknownProgram)(process) ?? {};
}

function runWrapped(process: Process, { argv, assignments, directory, script }: Wrapped): Result {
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

/** A shell script is followed. Of any other program, only an output flag is understood. */
function unknownProgram(process: Process): Outcome {
  const { argv } = process.state;
  const [path = ''] = argv;
  process.trace.hasBlindSpot = true;
  noteOutputFlags(process, programName(path));
  if (!path.includes('/') || !isKnown(path) || !/(\.(ba)?sh|\/[^./]+)$/.test(path) || !process.checkout())
    return undefined;
  const isShellScript = path.endsWith('sh') || /^#!.*\b(ba|z)?sh\b/.test(process.peek(path)().slice(0, 100));
  return isShellScript ? runScriptFile(process, argv) : undefined;
}
