import path from 'node:path';
import { code } from '../../model/prose.ts';
import { parentOf, resolvePath } from '../../model/repo-path.ts';
import type { Snapshot } from '../../repo/snapshot.ts';
import { positionAt } from '../../repo/text.ts';
import { absolute, NEW_TEXT, OLD_TEXT, undecided } from './dialect.ts';
import { isSamePlugin, pluginText } from './install/opencode-plugin.ts';
import type { Cause, Hook, HookProtocol, Setup } from './protocol.ts';
import { mergeSetups, NO_HOOKS } from './settings-file.ts';

const DIRECTORIES = ['.opencode/plugins', '.opencode/plugin'];
const PLUGIN = '.opencode/plugins/agents-init.js';
const EVENT = 'execute.before';
const TIMEOUT_MS = 60_000;

/**
 * Stands in for opencode 1: loads a plugin, hands it one call, and exits 2 if it throws. The copy beside the
 * plugin makes Node take it for an ES module.
 */
const HOST = `
import fs from 'node:fs';
import { pathToFileURL } from 'node:url';
const { tool, args, directory, worktree } = JSON.parse(fs.readFileSync(0, 'utf8'));
const copy = process.argv[1].replace(/\\.(\\w+)$/, '.' + process.pid + '.m$1');
fs.copyFileSync(process.argv[1], copy);
const exported = await import(pathToFileURL(copy)).finally(() => fs.rmSync(copy));
for (const plugin of new Set(Object.values(exported))) {
  const hooks = await (plugin.server ?? plugin)({ directory, worktree });
  try {
    const reply = await hooks['tool.execute.before']?.({ tool }, { args });
    if (reply) console.log(JSON.stringify(reply));
  } catch (error) {
    console.error(error.message);
    process.exit(2);
  }
}`;

export const opencode: HookProtocol = {
  file: PLUGIN,
  installer: {
    add: (text, { failClosed }) =>
      isSamePlugin(text, pluginText(failClosed)) ? text : pluginText(failClosed),
    remove: () => '',
  },
  prompts: false,
  variables: [],
  tools: ['bash', 'write', 'edit', 'apply_patch', 'read'],

  read(snapshot) {
    const listed = DIRECTORIES.flatMap((directory) =>
      snapshot.namesIn(directory).map((name) => `${directory}/${name}`),
    );
    const files = [...new Set([...listed, PLUGIN])].filter((file) => /\.[cm]?[jt]s$/.test(file));
    return mergeSetups(files.map((file) => readPlugin(snapshot, file)));
  },

  toolFor(call, scene) {
    if (call.type === 'shell') return { name: 'bash', input: { command: call.command, workdir: scene.cwd } };
    if (call.type === 'patch') return { name: 'apply_patch', input: { patchText: call.text } };
    if (call.type === 'delete') return undefined;
    const filePath = absolute(call.path, scene);
    if (call.type === 'read') return { name: 'read', input: { filePath } };
    if (!scene.exists) return { name: 'write', input: { filePath, content: NEW_TEXT } };
    return { name: 'edit', input: { filePath, oldString: OLD_TEXT, newString: NEW_TEXT } };
  },

  selects: () => true,

  launch: ({ file }, { name, input }, { root, start }) => ({
    program: process.execPath,
    args: ['--no-warnings', '--input-type=module', '--eval', HOST, path.join(root, file)],
    cwd: start,
    env: {},
    payload: { tool: name, args: input, directory: start, worktree: root },
  }),

  outcome(exit) {
    if (exit.status === 2) return { decision: 'deny' };
    const { unheard, ...outcome } = undecided(exit, '', false);
    if (!unheard) return outcome;
    return {
      ...outcome,
      unheard: { message: 'returns its refusal', fix: 'Throw an error with the reason.' },
    };
  },
};

function readPlugin(snapshot: Snapshot, file: string): Setup {
  const text = snapshot.localText(file) ?? '';
  if (!text.includes(EVENT)) return NO_HOOKS;
  const place = { file, ...positionAt(text, text.indexOf(EVENT)) };
  const hook: Hook = {
    ...place,
    directory: '',
    event: EVENT,
    command: file,
    timeoutMs: TIMEOUT_MS,
    failClosed: false,
    definition: file,
  };
  const fatal = file === PLUGIN ? whyAltered(text) : whySkipped(snapshot, file, text);
  if (fatal) return { hooks: [hook], faults: [{ ...place, ...fatal, fatal: true, hooks: [hook] }] };
  if (/\bsetup\b/.test(text)) return { hooks: [hook], faults: [] };
  const oldVersion = {
    cause: 'old-plugin',
    message: `${code(file)} is written for opencode 1, and opencode 2 skips it without a warning.`,
    fix: 'Default-export an object with `id`, `server` and `setup`, which serves both.',
  };
  return { hooks: [hook], faults: [{ ...place, ...oldVersion, fatal: false, hooks: [hook] }] };
}

function whyAltered(text: string): Cause | undefined {
  if ([true, false].some((failClosed) => isSamePlugin(text, pluginText(failClosed)))) return undefined;
  return {
    cause: 'guard-edited',
    message: `${code(PLUGIN)} is not the plugin that agents-init wrote, and opencode skips a broken plugin in silence.`,
    fix: 'Run `agents-init sync` to restore it.',
  };
}

function whySkipped(snapshot: Snapshot, file: string, text: string): Cause | undefined {
  const skipped = (reason: string, fix: string) => ({
    cause: 'plugin-skipped',
    message: `opencode skips ${code(file)} in silence, because ${reason}.`,
    fix,
  });
  if (!/\.[jt]s$/.test(file)) return skipped('it loads only `.js` and `.ts` files', 'Rename the file.');
  const constant = /^export const (\w+) = (?:["'`[\d]|\{)/m.exec(text)?.[1];
  if (constant && !/^export default \{/m.test(text))
    return skipped(`its export ${code(constant)} is not a function`, 'Export only the plugin.');
  const imports = [...text.matchAll(/^import (?!type\b)[^'"]*['"](\.[^'"]+)['"]/gm)].flatMap(
    (match) => match[1] ?? [],
  );
  const missing = imports.find((written) => !isImportable(snapshot, resolvePath(parentOf(file), written)));
  return missing
    ? skipped(`it imports ${code(missing)}, which does not exist`, 'Correct the import.')
    : undefined;
}

function isImportable(snapshot: Snapshot, target: string | undefined): boolean {
  if (target === undefined || snapshot.isIgnored(target)) return true;
  const stem = target.replace(/\.js$/, '');
  return [target, `${stem}.js`, `${stem}.ts`].some((candidate) => snapshot.exists(candidate));
}
