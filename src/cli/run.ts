import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';
import { keepCode, keptCode } from './code-cache.ts';
import type * as Work from './work.ts';

type CommonJsModule = (module: { exports?: typeof Work }, load: typeof require, filename: string) => void;

/** Runs a command from dist/work.js. That is loaded as a script, since `require` takes no compiled code. */
export async function run<Name extends Work.CommandName>(name: Name, ...args: Work.ArgumentsOf<Name>) {
  const filename = join(__dirname, 'work.js');
  const source = `(function (module, require, __filename) {${readFileSync(filename, 'latin1')}\n})`;
  const kept = keptCode();
  const script = new Script(source, { filename, cachedData: kept?.code });
  const work: Parameters<CommonJsModule>[0] = {};
  (script.runInThisContext() as CommonJsModule)(work, require, filename);

  await work.exports?.perform(name, args);
  // V8 compiles a function when it is first called, and lint is the command that people wait for again and again.
  if (name === 'lint') keepCode(script, kept);
}
