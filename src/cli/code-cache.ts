// V8's compiled form of dist/work.js, kept in the user's cache directory. Without it, commands are only slower.
import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, isAbsolute, join } from 'node:path';
import type { Script } from 'node:vm';

/** Filled in by scripts/cli-bundle.js. V8 itself compares only the length of the source. */
declare const WORK_DIGEST: string;

/** Each repository calls some functions that the others did not, so the first run in each adds to the code. */
const MOST_PLACES = 32;

export interface KeptCode {
  code: Buffer;
  /** A number for each directory that it has run in. */
  places: number[];
}

export function keptCode(): KeptCode | undefined {
  const file = cacheFile();
  if (file === undefined) return undefined;
  try {
    const bytes = readFileSync(file);
    const headerEnd = bytes.indexOf('\n');
    const [digest, ...places] = bytes.toString('latin1', 0, headerEnd).split(' ');
    return digest === WORK_DIGEST
      ? { code: bytes.subarray(headerEnd + 1), places: places.map(Number) }
      : undefined;
  } catch {
    return undefined;
  }
}

/** `kept` is what `script` started from. */
export function keepCode(script: Script, kept: KeptCode | undefined): void {
  const places = kept && !script.cachedDataRejected ? kept.places : [];
  const here = numberOf(process.cwd());
  if (places.includes(here) || places.length >= MOST_PLACES) return;
  const file = cacheFile();
  if (file === undefined) return;
  try {
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    // Renamed into place, since several commands may run at once.
    const draft = `${file}.${process.pid}`;
    const header = `${[WORK_DIGEST, ...places, here].join(' ')}\n`;
    writeFileSync(draft, Buffer.concat([Buffer.from(header), script.createCachedData()]));
    renameSync(draft, file);
  } catch {
    // The home directory may be read-only.
  }
}

function numberOf(directory: string): number {
  return Buffer.from(directory).reduce((hash, byte) => (hash * 31 + byte) % 65_521, 0);
}

/** One file for each version of Node, which the next release of agents-init replaces. */
function cacheFile(): string | undefined {
  const { NODE_DISABLE_COMPILE_CACHE, XDG_CACHE_HOME, LOCALAPPDATA, HOME } = process.env;
  if (NODE_DISABLE_COMPILE_CACHE) return undefined;
  const caches = [XDG_CACHE_HOME, LOCALAPPDATA, HOME && join(HOME, '.cache')];
  const directory = caches.find((candidate) => candidate && isAbsolute(candidate));
  return directory && join(directory, 'agents-init', `code-${process.version}-${process.arch}`);
}
