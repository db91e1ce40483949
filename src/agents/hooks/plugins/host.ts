/**
 * A program that stands in for opencode 1: it loads a plugin, hands it one call, and exits 2 if it throws. The
 * copy beside the plugin makes Node take it for an ES module.
 */
export const PLUGIN_HOST = `
import fs from 'node:fs';
import { pathToFileURL } from 'node:url';
const { tool, args, directory, worktree } = JSON.parse(fs.readFileSync(0, 'utf8'));
const copy = process.argv[1].replace(/\\.(\\w+)$/, '.' + process.pid + '.m$1');
fs.copyFileSync(process.argv[1], copy);
const exported = await import(pathToFileURL(copy)).finally(() => fs.rmSync(copy));
const plugins = exported.default?.server ? [exported.default] : new Set(Object.values(exported));
for (const plugin of plugins) {
  const hooks = await (plugin.server ?? plugin)({ directory, worktree });
  try {
    const reply = await hooks['tool.execute.before']?.({ tool }, { args });
    if (reply) console.log(JSON.stringify(reply));
  } catch (error) {
    console.error(error.message);
    process.exit(2);
  }
}`;
