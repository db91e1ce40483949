// The start of guard.cjs, which runs main.ts. Compiling that takes three times as long as running it, so V8's
// compiled code is kept beside the grants. With that file missing or unusable, the guard is only slower.
import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Script } from 'node:vm';
import type * as Main from './main.ts';
import { stateDirectoryOf } from './world/git-directory.ts';
import { attempt } from './world/read-file.ts';

/** Filled in by scripts/guard-bundle.js. */
declare const SOURCE_DIGEST: string;

type Program = (load: typeof require, directory: string, module: { exports?: typeof Main }) => void;

// eslint-disable-next-line no-restricted-properties -- this is the guard's entry too
const { HOME, USERPROFILE } = process.env;
const stateDirectory = stateDirectoryOf({ root: dirname(__dirname), home: HOME ?? USERPROFILE ?? '/' });
const cacheFile = join(stateDirectory, `${SOURCE_DIGEST}-${process.version}-${process.arch}.cache`);

const cachedData = attempt(readCache);
const script = new Script(readSource(), { filename: 'guard', cachedData });
const main: Parameters<Program>[2] = {};
(script.runInThisContext() as Program)(require, __dirname, main);
if (!cachedData || script.cachedDataRejected) attempt(writeCache);

function readSource(): string {
  const text = readFileSync(__filename, 'latin1');
  const start = text.indexOf('\n', text.indexOf('\n/* The source of the guard:') + 1);
  return text.slice(start, text.lastIndexOf('*/')).replaceAll('*_/', '*/');
}

/** V8 does not check its code for damage, and would crash on it. So the file holds two copies, which must agree. */
function readCache(): Buffer | undefined {
  const bytes = readFileSync(cacheFile);
  const first = bytes.subarray(0, bytes.length / 2);
  return first.length > 0 && first.equals(bytes.subarray(first.length)) ? first : undefined;
}

/** Renamed into place, since several hooks may run at once. Where nothing can be written, it fails before the work. */
function writeCache(): void {
  const draft = `${cacheFile}.${process.pid}`;
  mkdirSync(stateDirectory, { recursive: true });
  writeFileSync(draft, '');
  main.exports?.warmUp();
  const code = script.createCachedData();
  writeFileSync(draft, Buffer.concat([code, code]));
  renameSync(draft, cacheFile);
}
