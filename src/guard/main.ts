// The hook: `guard.cjs --agent <id>` with a tool call on stdin. Also `guard.cjs allow <rule id> [minutes]`.
// This part is compiled anew for every call, so it only starts program.ts and carries its input and output.
import type * as ChildProcess from 'node:child_process';
import { realpathSync } from 'node:fs';
import { dirname } from 'node:path';
import { loadProgram } from './start/compiled-code.ts';
import { readInput, STDERR, STDOUT, write } from './start/streams.ts';
import type { Machine } from './world/disk.ts';
import { stateDirectoryOf } from './world/git-directory.ts';

/** The exit code that the agents take for a refusal. */
const FAILURE = 2;

try {
  const args = process.argv.slice(2);
  const input = ['allow', '--help', '-h'].includes(args[0] ?? '') ? '' : readInput();
  const machine: Machine = {
    root: dirname(realpathSync.native(__dirname)),
    home: process.env.HOME ?? process.env.USERPROFILE ?? '/',
    windows: process.platform === 'win32',
    // eslint-disable-next-line @typescript-eslint/no-require-imports -- the only way to load it late and at once
    spawn: () => (require('node:child_process') as typeof ChildProcess).spawnSync,
  };
  // A guess, on which only the speed depends.
  const workload = input.includes('"command') || input.includes('"pattern') ? 'commands' : 'files';
  const { program, keepCode } = loadProgram(stateDirectoryOf(machine), workload);
  const { text, isError } = program.run(args, input, machine);
  write(isError ? STDERR : STDOUT, text);
  keepCode(() => program.warmUp(workload, machine));
  // Quicker than letting Node tidy up.
  process.exit(isError ? FAILURE : 0);
} catch (error) {
  write(STDERR, `agents-init guard: ${String(error)}\n`);
  process.exit(FAILURE);
}
