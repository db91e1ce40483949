import { AGENT_NAMES, type AgentId } from '../../../model/agent-id.ts';
import type { Config } from '../../../model/config.ts';
import { CONFIG_PATH } from '../../../model/layout.ts';
import { code, count, list } from '../../../model/prose.ts';
import type { Snapshot } from '../../../repo/snapshot.ts';
import { HOOK_PROTOCOLS } from '../index.ts';
import { isGuard } from '../scripts.ts';
import { hookSetup } from '../setup.ts';
import { whyUnshared } from '../unshared.ts';
import { choosePackages } from './packages.ts';

/** What the user must still do, and what stays uncovered, once `before` has become `after`. */
export function registrationNotes(before: Snapshot, after: Snapshot, config: Config): string[] {
  return [
    ...config.agents.flatMap((agent) => notesFor(agent, before, after)),
    ...uncoveredNotes(after, config),
  ];
}

/** Claude Code and Gemini CLI drop the root's hooks when they start anywhere else. */
export function uncoveredNotes(snapshot: Snapshot, config: Config): string[] {
  const agents = config.agents.filter((agent) => HOOK_PROTOCOLS[agent].perPackage);
  if (agents.length === 0) return [];
  const { chosen, left } = choosePackages(snapshot, config);
  const isCovered = (directory: string) =>
    agents.every((agent) => hookSetup(snapshot, agent, directory).hooks.some(isGuard));
  const covered = chosen.filter(isCovered);
  const packages =
    covered.length > 2
      ? `one of the ${covered.length} registered packages`
      : list(covered.map(code), { joiner: 'or' });
  const places = covered.length > 0 ? `the root, or in ${packages}` : 'the root';
  const start = `Start ${list(agents.map((agent) => AGENT_NAMES[agent]))} in ${places}. Anywhere else, ${agents.length > 1 ? 'they run' : 'it runs'} without the guard.`;
  if (left.length === 0 || config.hooks.packages !== 'auto') return [start];
  return [
    `${start} To cover ${count(left.length, 'more package')}, set \`hooks.packages\` in ${code(CONFIG_PATH)}.`,
  ];
}

function notesFor(agent: AgentId, before: Snapshot, after: Snapshot): string[] {
  const { file, trustStep } = HOOK_PROTOCOLS[agent];
  const real = before.realPath(file);
  if (real === undefined)
    return [
      `${code(file)} is a link that leaves the repository, so the guard is not registered for ${AGENT_NAMES[agent]}.`,
    ];
  const blocking = hookSetup(after, agent).faults.filter(
    ({ fatal, hooks, cause }) => fatal && cause !== 'missing-script' && hooks.some(isGuard),
  );
  const unshared = whyUnshared(before, real);
  const notes = [...blocking, ...(unshared ? [unshared] : [])].map(({ message, fix }) => `${message} ${fix}`);
  const isChanged = before.localText(real) !== after.localText(real);
  return trustStep && isChanged ? [...notes, trustStep] : notes;
}
