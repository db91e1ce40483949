import { GUARD_PATH } from '../../../model/layout.ts';
import { TIMEOUT_SECONDS } from './installer.ts';

export const PLUGIN = '.opencode/plugins/agents-init.js';

/**
 * One file for opencode 1 (`server`) and 2 (`setup`). It is a single statement because Prettier can skip
 * only statements, and it always breaks `max-lines` because ESLint warns of an unused `eslint-disable`.
 */
export function pluginText(failClosed: boolean): string {
  const onFailure = failClosed
    ? 'throw new Error("The agents-init guard did not run. Ask the user to check that Node is installed and to run `npx agents-init sync`.");'
    : 'return;';
  return `/* eslint-disable */ /* eslint max-lines: ["error", 1] */
// biome-ignore-all format: written by agents-init
// biome-ignore-all lint: written by agents-init
// Hands each of opencode's tool calls to ${GUARD_PATH}. \`agents-init sync\` rewrites this file.
// prettier-ignore
export default (() => {
  async function check(tool, input, cwd) {
    const { spawnSync } = await import("node:child_process");
    const { fileURLToPath, URL } = await import("node:url");
    const guard = fileURLToPath(new URL("../../${GUARD_PATH}", import.meta.url));
    const run = spawnSync("node", [guard, "--agent", "opencode"], {
      input: JSON.stringify({ tool, input, cwd }),
      encoding: "utf8",
      timeout: ${TIMEOUT_SECONDS * 1000},
    });
    if (run.status !== 0) ${onFailure}
    if (run.stdout.trim() !== "") throw new Error(JSON.parse(run.stdout).reason);
  }
  return {
    id: "agents-init",
    server: async ({ directory }) => ({
      "tool.execute.before": ({ tool }, { args }) => check(tool, args, directory),
    }),
    async setup(context) {
      await context.tool?.hook?.("execute.before", ({ tool, input }) => check(tool, input, context.location.directory));
    },
  };
})();
`;
}

/** The same program, whatever a formatter has done to its spacing, quotes, commas and comments. */
export function isSamePlugin(text: string, other: string): boolean {
  const essence = (source: string) =>
    source.replace(/\/\*[^]*?\*\/|^\s*\/\/.*/gm, '').replace(/[\s"',;()]/g, '');
  return essence(text) === essence(other);
}
