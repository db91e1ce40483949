// Compiling the guard takes three times as long as running it, so V8's compiled code is kept beside the grants.
// With that file missing or unusable, the guard is only slower.
import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { Script } from 'node:vm';
import type * as Program from '../program.ts';
import { attempt } from '../world/read-file.ts';
import type { Workload } from './warm-up.ts';

// Both come from scripts/guard-bundle.js.
declare const SOURCE_DIGEST: string;
/** Its body is one comment, which holds the source. A function's text can be had without reading the file again. */
declare function sourceOfTheGuard(): void;

type Wrapper = (load: typeof require, module: { exports?: unknown }) => void;

interface Loaded {
  program: typeof Program;
  /** Unless the code came from the cache, runs `warmUp` and saves all that has been compiled by then. */
  keepCode: (warmUp: () => void) => void;
}

/** Loading code takes time too, so each workload has a file with only what it needs. */
export function loadProgram(directory: string, workload: Workload): Loaded {
  const file = `${directory}/${SOURCE_DIGEST}-${process.version}-${process.arch}-${workload}.cache`;
  const cachedData = attempt(() => readCache(file));
  const script = new Script(readSource(), { filename: 'guard', cachedData });
  const module: Parameters<Wrapper>[1] = {};
  (script.runInThisContext() as Wrapper)(require, module);
  return {
    program: module.exports as typeof Program,
    keepCode(warmUp) {
      if (!cachedData || script.cachedDataRejected) attempt(() => writeCache(file, script, warmUp));
    },
  };
}

function readSource(): string {
  const text = String(sourceOfTheGuard);
  return text.slice(text.indexOf('/*') + 2, text.lastIndexOf('*/')).replaceAll('*_/', '*/');
}

/** V8 does not check its code for damage, and would crash on it. So the file holds two copies, which must agree. */
function readCache(file: string): Buffer | undefined {
  const bytes = readFileSync(file);
  const first = bytes.subarray(0, bytes.length / 2);
  return first.length > 0 && first.equals(bytes.subarray(first.length)) ? first : undefined;
}

/** Renamed into place, since several hooks may run at once. Where nothing can be written, it fails before the work. */
function writeCache(file: string, script: Script, warmUp: () => void): void {
  const draft = `${file}.${process.pid}`;
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(draft, '');
  attempt(warmUp);
  const code = script.createCachedData();
  writeFileSync(draft, Buffer.concat([code, code]));
  renameSync(draft, file);
}
