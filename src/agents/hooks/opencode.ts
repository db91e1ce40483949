import path from 'node:path';
import { absolute, NEW_TEXT, OLD_TEXT, undecided } from './dialect.ts';
import { isSamePlugin, PLUGIN, pluginText } from './install/opencode-plugin.ts';
import { PLUGIN_HOST } from './plugins/host.ts';
import { readPlugins } from './plugins/index.ts';
import type { HookProtocol } from './protocol.ts';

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

  read: readPlugins,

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
    args: ['--no-warnings', '--input-type=module', '--eval', PLUGIN_HOST, path.join(root, file)],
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
