// Which of the repository's files a hook's command runs, found without running it.
import { splitCommands } from '../../guard/index.ts';
import { GUARD_PATH } from '../../model/layout.ts';
import { nameOf, resolvePath } from '../../model/repo-path.ts';
import type { Snapshot } from '../../repo/snapshot.ts';
import { PLUGIN } from './install/opencode-plugin.ts';
import type { Hook } from './protocol.ts';

export interface Script {
  /** Where it is when the agent has not left the directory in which it started. */
  path: string;
  /** The command finds it from the working directory. */
  relative: boolean;
  /** The command runs whether or not the script is there. */
  unconditional: boolean;
}

export const PROJECT_VARIABLE = /\$\{?([A-Z]+_PROJECT_DIR)(?::[-?][^}]*)?\}?/g;
export const GIT_ROOT = /\$\(git (?:-C \S+ )?rev-parse --show-(toplevel|cdup)[^)]*\)/g;

/** Literal stand-ins for those expansions, which the shell parser can then read. */
const [START, ROOT] = ['/@start', '/@root'];

const INTERPRETER =
  /^(node|bun|deno|tsx|npx|python[\d.]*|uv|ruby|perl|php|pwsh|powershell|(ba|z|da)?sh|env|exec|source|\.)$/;
const SCRIPT_NAME = /^[^\s=:]+\.([cm]?[jt]s|py|rb|pl|php|ps1|(ba)?sh)$/;
/** After these, the code is inline, a module, or somewhere else. */
const OPTIONS_WITHOUT_SCRIPT = ['-c', '-e', '-m', '-p', '--eval', '--directory', '--cwd'];
/** It is absolute, or something in it is expanded. */
const NO_RELATIVE_PATH = /^[/~]|^\w:|[$`*\\]/;
const CONDITION = /\|\||\bif\b|\btest\b|\[ /;

export function isGuard({ command, args = [], file }: Hook): boolean {
  return [command, ...args].some((word) => word.includes(GUARD_PATH)) || file === PLUGIN;
}

export function commandLineOf({ command, args = [] }: Hook): string {
  return [command, ...args].join(' ');
}

export function scriptsOf(hook: Hook): Script[] {
  const commands = hook.args
    ? [[hook.command, ...hook.args].map(withStandIns)]
    : splitCommands(withStandIns(hook.command));
  const unconditional = !CONDITION.test(hook.command);
  let directory: string | undefined = hook.cwd ?? hook.directory;
  let anchored = false;
  const locate = (word: string) => {
    if (word.startsWith(START)) return resolvePath(hook.directory, word.slice(START.length));
    if (word.startsWith(ROOT)) return resolvePath('', word.slice(ROOT.length));
    return directory === undefined || NO_RELATIVE_PATH.test(word) ? undefined : resolvePath(directory, word);
  };
  return commands.flatMap((words) => {
    if (words[0] === 'cd') {
      directory = words[1] === undefined ? undefined : locate(words[1]);
      anchored = true;
    }
    const word = scriptWord(words);
    const path = word === undefined ? undefined : locate(word);
    return path ? [{ path, relative: !anchored && !word?.startsWith('/'), unconditional }] : [];
  });
}

/** Whether a file may be there on a working machine, though the snapshot cannot show it. */
export function mayExist(snapshot: Snapshot, path: string): boolean {
  return (
    snapshot.isOutOfSight(path) || path.includes('node_modules/') || snapshot.realPath(path) === undefined
  );
}

function withStandIns(text: string): string {
  return text
    .replace(GIT_ROOT, (_, form) => (form === 'cdup' ? `${ROOT}/` : ROOT))
    .replace(PROJECT_VARIABLE, START);
}

function scriptWord([program = '', ...args]: readonly string[]): string | undefined {
  if (!INTERPRETER.test(nameOf(program))) return program.includes('/') ? program : undefined;
  if (args.some((arg) => OPTIONS_WITHOUT_SCRIPT.includes(arg))) return undefined;
  const first = args.find((arg) => !arg.startsWith('-'));
  return args.find((arg) => SCRIPT_NAME.test(arg)) ?? (first?.startsWith('/@') ? first : undefined);
}
