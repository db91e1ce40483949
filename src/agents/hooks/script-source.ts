// The code that a hook runs, as far as its text shows.
import { PROOFS_PATH } from '../../model/layout.ts';
import { parentOf, resolvePath } from '../../model/repo-path.ts';
import type { Snapshot } from '../../repo/snapshot.ts';
import type { Hook } from './protocol.ts';
import { commandLineOf, scriptsOf } from './scripts.ts';

const MOST_SCRIPT_FILES = 50;

/** What a script may load: more code, or its list of patterns. */
const LOADABLE = /\.([cm]?[jt]s|py|rb|pl|(ba)?sh|jq|json|ya?ml|toml|txt|conf)$/;
/** The endings that an import leaves out. */
const IMPLIED_ENDINGS = ['.py', '.js', '.ts', '.rb'];

const VARIABLE_READ = /\$\{?|env\W+|environ(?:\.get)?\W+/;
const CALL_VARIABLE = /[A-Z_]*TOOL_(?:INPUT|NAME|ARG)\w*|CLAUDE_FILE_PATHS?/;
const READS_CALL_VARIABLE = new RegExp(`(?:${VARIABLE_READ.source})(${CALL_VARIABLE.source})`);
const READS_STDIN = /stdin|\$\(cat\b|\$\(jq\b|readFileSync\(0/i;

/** The command and the scripts that it names, without comments. */
export function ownSourceOf(hook: Hook, snapshot: Snapshot): string {
  return textOf(
    hook,
    scriptsOf(hook).map(({ path }) => path),
    snapshot,
  );
}

/** The same, with whatever those scripts load. */
export function sourceOf(hook: Hook, snapshot: Snapshot): string {
  return textOf(hook, filesOf([hook], snapshot), snapshot);
}

/** The hooks' scripts, and the files that those name in turn. */
export function filesOf(hooks: readonly Hook[], snapshot: Snapshot): string[] {
  const isLoadable = (path: string) =>
    snapshot.lists(path) &&
    LOADABLE.test(path) &&
    path !== PROOFS_PATH &&
    !hooks.some(({ file }) => file === path);
  const namedIn = (text: string, directory: string) =>
    (text.match(/[\w./-]{1,200}/g) ?? []).flatMap((word) => readingsOf(word, directory)).filter(isLoadable);
  const files = new Set(
    hooks.flatMap((hook) => [
      ...scriptsOf(hook).map(({ path }) => path),
      ...namedIn(commandLineOf(hook), hook.directory),
    ]),
  );
  for (const file of files) {
    if (files.size >= MOST_SCRIPT_FILES) break;
    for (const path of namedIn(snapshot.text(file) ?? '', parentOf(file))) files.add(path);
  }
  return [...files].sort();
}

/** A variable from which the script expects the call, when it does not read stdin as well. */
export function inventedVariableIn(source: string): string | undefined {
  const variable = READS_CALL_VARIABLE.exec(source)?.[1];
  if (variable === undefined || READS_STDIN.test(source)) return undefined;
  const isAssigned = new RegExp(`\\b${variable}\\s*=`).test(source);
  return isAssigned ? undefined : variable;
}

/** The paths that a word in `directory` could mean. In the root, too many files are named like ordinary words. */
function readingsOf(word: string, directory: string): string[] {
  const endings = directory === '' ? [''] : ['', ...IMPLIED_ENDINGS];
  const hasDirectory = /[^/]\/./.test(word);
  return [
    ...endings.map((ending) => resolvePath(directory, word + ending)),
    hasDirectory ? resolvePath('', word) : undefined,
  ].filter((path) => path !== undefined);
}

function textOf(hook: Hook, files: readonly string[], snapshot: Snapshot): string {
  const text = [commandLineOf(hook), ...files.map((file) => snapshot.text(file) ?? '')].join('\n');
  return text.replace(/^[ \t]*(#|\/\/).*/gm, '');
}
