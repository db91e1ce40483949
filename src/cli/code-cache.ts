// V8's compiled form of dist/work.js, kept in the user's cache directory. Without it, commands are only slower.
import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, isAbsolute, join } from 'node:path';
import type { Script } from 'node:vm';

/** Filled in by scripts/cli-bundle.js. V8 itself compares only the length of the source. */
declare const WORK_DIGEST: string;

export function keptCode(): Buffer | undefined {
  const file = cacheFile();
  if (file === undefined) return undefined;
  try {
    const bytes = readFileSync(file);
    const isOurs = bytes.toString('latin1', 0, WORK_DIGEST.length) === WORK_DIGEST;
    return isOurs ? bytes.subarray(WORK_DIGEST.length) : undefined;
  } catch {
    return undefined;
  }
}

export function keepCode(script: Script): void {
  const file = cacheFile();
  if (file === undefined) return;
  try {
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    // Renamed into place, since several commands may run at once.
    const draft = `${file}.${process.pid}`;
    writeFileSync(draft, Buffer.concat([Buffer.from(WORK_DIGEST), script.createCachedData()]));
    renameSync(draft, file);
  } catch {
    // The home directory may be read-only.
  }
}

/** One file for each version of Node, which the next release of agents-init replaces. */
function cacheFile(): string | undefined {
  const { NODE_DISABLE_COMPILE_CACHE, XDG_CACHE_HOME, LOCALAPPDATA, HOME } = process.env;
  if (NODE_DISABLE_COMPILE_CACHE) return undefined;
  const caches = [XDG_CACHE_HOME, LOCALAPPDATA, HOME && join(HOME, '.cache')];
  const directory = caches.find((candidate) => candidate && isAbsolute(candidate));
  return directory && join(directory, 'agents-init', `code-${process.version}-${process.arch}`);
}
