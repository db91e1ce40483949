// opencode's hooks are plugins: modules that it loads, and skips in silence when that fails.
import { code } from '../../../model/prose.ts';
import type { Snapshot } from '../../../repo/snapshot.ts';
import { positionAt } from '../../../repo/text.ts';
import { isSamePlugin, PLUGIN, pluginText } from '../install/opencode-plugin.ts';
import type { Cause, Fault, Hook, Setup } from '../protocol.ts';
import { mergeSetups } from '../settings-file.ts';

const DIRECTORIES = ['.opencode/plugins', '.opencode/plugin'];
const EVENT = 'execute.before';
const TIMEOUT_MS = 60_000;

const LOADED = /\.[jt]s$/;
const ASK_HOOK = /["']permission\.ask["']\s*[:(]/;

const NEVER_ASKS: Cause = {
  cause: 'wrong-event',
  message: "opencode never calls a plugin's `permission.ask` hook.",
  fix: 'Throw an error in `tool.execute.before`, or set `ask` under `permission` in `opencode.json`.',
};

export function readPlugins(snapshot: Snapshot): Setup {
  return mergeSetups(pluginFiles(snapshot).map((file) => readPlugin(file, snapshot.localText(file) ?? '')));
}

/** The faults that only a parser shows. It is loaded where a team has a plugin of its own. */
export async function pluginLoadFaults(snapshot: Snapshot): Promise<(Fault & { plugin: string })[]> {
  const plugins = pluginFiles(snapshot).filter((file) => file !== PLUGIN && LOADED.test(file));
  if (plugins.length === 0) return [];
  const { exportFailureOf, loadFailureOf } = await import('./load-failure.ts');
  return plugins.flatMap((plugin) => {
    // Any other file there guards nothing, and may be a helper.
    const isHook = snapshot.text(plugin)?.includes(EVENT) === true;
    const failure =
      loadFailureOf(snapshot, plugin) ?? (isHook ? exportFailureOf(snapshot, plugin) : undefined);
    if (!failure) return [];
    const { reason, fix, ...place } = failure;
    return { ...place, ...skipped(plugin, reason, fix), fatal: isHook, hooks: [], plugin };
  });
}

function pluginFiles(snapshot: Snapshot): string[] {
  const listed = DIRECTORIES.flatMap((directory) =>
    snapshot.namesIn(directory).map((name) => `${directory}/${name}`),
  );
  return [...new Set([...listed, PLUGIN])].filter((file) => /(?<!\.d)\.[cm]?[jt]s$/.test(file));
}

function readPlugin(file: string, text: string): Setup {
  const placeAt = (offset: number) => ({ file, ...positionAt(text, offset) });
  const asks = ASK_HOOK.exec(text);
  const neverAsks = asks ? [{ ...placeAt(asks.index), ...NEVER_ASKS, fatal: false, hooks: [] }] : [];
  if (!text.includes(EVENT)) return { hooks: [], faults: neverAsks };

  const place = placeAt(text.indexOf(EVENT));
  const hook: Hook = {
    ...place,
    directory: '',
    event: EVENT,
    command: file,
    timeoutMs: TIMEOUT_MS,
    failClosed: false,
    definition: file,
  };
  const flaw = flawOf(file, text);
  return { hooks: [hook], faults: [...(flaw ? [{ ...place, ...flaw, hooks: [hook] }] : []), ...neverAsks] };
}

function flawOf(file: string, text: string): (Cause & { fatal: boolean }) | undefined {
  if (file === PLUGIN) {
    if ([true, false].some((failClosed) => isSamePlugin(text, pluginText(failClosed)))) return undefined;
    return {
      cause: 'guard-edited',
      message: `${code(PLUGIN)} is not the plugin that agents-init wrote, and opencode skips a broken plugin in silence.`,
      fix: 'Run `agents-init sync` to restore it.',
      fatal: true,
    };
  }
  if (!LOADED.test(file))
    return { ...skipped(file, 'it loads only `.js` and `.ts` files', 'Rename the file.'), fatal: true };
  if (/\bsetup\b/.test(text)) return undefined;
  return {
    cause: 'old-plugin',
    message: `${code(file)} is written for opencode 1, and opencode 2 skips it without a warning.`,
    fix: 'Default-export an object with `id`, `server` and `setup`, which serves both.',
    fatal: false,
  };
}

function skipped(file: string, reason: string, fix: string): Cause {
  return {
    cause: 'plugin-skipped',
    message: `opencode skips ${code(file)} in silence, because ${reason}.`,
    fix,
  };
}
