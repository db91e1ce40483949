// File descriptors are used directly, because Node's streams take longer to load than the guard takes to run.
import { readSync, writeSync } from 'node:fs';
import { MAX_INPUT_BYTES } from '../limits.ts';

const STDIN = 0;
export const STDOUT = 1;
export const STDERR = 2;

const CHUNK_BYTES = 64 * 1024;

/** Input past the limit is read and dropped, so that the agent can finish writing it. */
export function readInput(): string {
  // Memory that is never written to costs nothing.
  const buffer = Buffer.allocUnsafe(MAX_INPUT_BYTES + CHUNK_BYTES);
  for (let total = 0; ;) {
    const size = whenReady(() => readSync(STDIN, buffer, total, CHUNK_BYTES, null));
    if (size === 0) return buffer.toString('utf8', 0, total);
    total = Math.min(total + size, MAX_INPUT_BYTES);
  }
}

export function write(descriptor: number, text: string): void {
  if (text === '') return;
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
