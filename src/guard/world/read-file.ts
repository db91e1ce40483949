import { readFileSync, statSync } from 'node:fs';
import { MAX_FILE_BYTES } from '../limits.ts';

/** Undefined for anything but a readable, ordinary file of modest size: a pipe or device would never end. */
export function readTextFile(path: string): string | undefined {
  return attempt(() => {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats?.isFile() || stats.size > MAX_FILE_BYTES) return undefined;
    return readFileSync(path, 'utf8').replace(/^\uFEFF/, '');
  });
}

/** For questions to the file system, where any failure means that there is nothing there. */
export function attempt<Value>(ask: () => Value): Value | undefined {
  try {
    return ask();
  } catch {
    return undefined;
  }
}
