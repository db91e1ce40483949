import fs from 'node:fs';
import path from 'node:path';

export type Environment = Readonly<Record<string, string | undefined>>;

/** What Windows programs need to start. None of these holds a credential. */
const KEPT_ON_WINDOWS = ['SystemRoot', 'ComSpec', 'PATHEXT'];

/**
 * An environment with nothing of the user's but their PATH. Its home, its temporary files and the first entry
 * of its PATH (`bin`) are made in `scratch`.
 */
export function scrubbedEnvironment(scratch: string, host: Environment) {
  const [home, temporary, bin] = [made(scratch, 'home'), made(scratch, 'tmp'), made(scratch, 'bin')];
  const windows = process.platform === 'win32';
  // A version manager's shim for `node` does not work under another home.
  if (!windows && findProgram('node', host)) fs.symlinkSync(process.execPath, path.join(bin, 'node'));
  const env: Environment = {
    PATH: [bin, ...searchPath(host)].join(path.delimiter),
    HOME: home,
    TMPDIR: temporary,
    GIT_CONFIG_NOSYSTEM: '1',
    ...(windows && { USERPROFILE: home, APPDATA: home, LOCALAPPDATA: home, TEMP: temporary, TMP: temporary }),
    ...(windows && Object.fromEntries(KEPT_ON_WINDOWS.map((name) => [name, host[name]]))),
  };
  return { env, home, bin };
}

/** The full path of the first program of this name on the PATH. */
export function findProgram(name: string, env: Environment): string | undefined {
  const endings = process.platform === 'win32' ? ['.exe', '.cmd'] : [''];
  return searchPath(env)
    .flatMap((directory) => endings.map((ending) => path.join(directory, name + ending)))
    .find(isProgram);
}

export function isProgram(file: string): boolean {
  try {
    fs.accessSync(file, fs.constants.X_OK);
    return fs.statSync(file).isFile();
  } catch {
    return false;
  }
}

/** A relative entry would find a program that the repository supplies. */
function searchPath(env: Environment): string[] {
  return (env.PATH ?? '').split(path.delimiter).filter((directory) => path.isAbsolute(directory));
}

function made(parent: string, name: string): string {
  fs.mkdirSync(path.join(parent, name));
  return path.join(parent, name);
}
