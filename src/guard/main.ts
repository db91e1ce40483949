// The hook: `guard.cjs --agent <id>` with a tool call on stdin. Also `guard.cjs allow <rule id> [minutes]`.
// It uses file descriptors directly, because Node's streams take longer to load than the guard takes to run.
import type * as ChildProcess from 'node:child_process';
import { readSync, realpathSync, writeSync } from 'node:fs';
import { dirname } from 'node:path';
import { isAgentId } from '../model/agent-id.ts';
import { messageOf, UserError } from '../model/user-error.ts';
import { allow, ALLOW_USAGE } from './hook/allow.ts';
import { answer } from './hook/answer.ts';
import { MAX_INPUT_BYTES } from './limits.ts';
import type { Machine } from './world/disk.ts';

export { warmUp } from './warm-up.ts';

const [STDIN, STDOUT, STDERR] = [0, 1, 2];
const CHUNK_BYTES = 64 * 1024;

const [command, ...args] = process.argv.slice(2);
const machine: Machine = {
  root: dirname(realpathSync.native(__dirname)),
  home: process.env.HOME ?? process.env.USERPROFILE ?? '/',
  windows: process.platform === 'win32',
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- the only way to load it late and at once
  spawn: () => (require('node:child_process') as typeof ChildProcess).spawnSync,
};

try {
  if (command === 'allow') write(STDOUT, `${allow(args, machine, new Date())}\n`);
  else if (command === '--help' || command === '-h') write(STDOUT, `${ALLOW_USAGE}\n`);
  else write(STDOUT, answer(readInput(), args.find(isAgentId), machine, new Date()));
} catch (error) {
  write(
    STDERR,
    error instanceof UserError
      ? `${error.message}\n${error.fix}\n`
      : `agents-init guard: ${messageOf(error)}\n`,
  );
  process.exitCode = 2;
}

/** Input past the limit is read and dropped, so that the agent can finish writing it. */
function readInput(): string {
  const chunks: Buffer[] = [];
  for (let total = 0; ;) {
    const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
    const size = whenReady(() => readSync(STDIN, chunk));
    if (size === 0) return Buffer.concat(chunks).toString();
    if (total < MAX_INPUT_BYTES) chunks.push(chunk.subarray(0, size));
    total += size;
  }
}

function write(descriptor: number, text: string): void {
  const bytes = Buffer.from(text);
  for (let done = 0; done < bytes.length;) done += whenReady(() => writeSync(descriptor, bytes, done));
}

/** A pipe may be non-blocking, and on Windows its end is an error. */
function whenReady(transfer: () => number): number {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === 'EOF') return 0;
      if (code !== 'EAGAIN') throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}
