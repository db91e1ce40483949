import type { AgentId } from '../../model/agent-id.ts';
import { nameOf } from '../../model/repo-path.ts';
import type { ToolCall } from '../../model/tool-call.ts';
import { perSnapshot } from '../../repo/per-snapshot.ts';
import type { Snapshot } from '../../repo/snapshot.ts';
import { faultOfHook } from './hook-faults.ts';
import { HOOK_PROTOCOLS } from './index.ts';
import type { Hook, Setup } from './protocol.ts';

export interface HookSetup extends Setup {
  /** The hooks that no fatal fault keeps from working. */
  active: Hook[];
}

const setups = perSnapshot(() => new Map<string, HookSetup>());

/** The hooks of an agent that is started in `start`. */
export function hookSetup(snapshot: Snapshot, agent: AgentId, start = ''): HookSetup {
  const [cache, key] = [setups(snapshot), `${agent}:${start}`];
  const setup = cache.get(key) ?? readSetup(snapshot, agent, start);
  cache.set(key, setup);
  return setup;
}

/** The root, and each directory below it that has this agent's settings of its own. */
export function settingsDirectories(snapshot: Snapshot, agent: AgentId): string[] {
  const { file, perPackage } = HOOK_PROTOCOLS[agent];
  const nested = perPackage
    ? snapshot.filesNamed(nameOf(file)).filter((path) => path.endsWith(`/${file}`))
    : [];
  return ['', ...nested.map((path) => path.slice(0, -file.length - 1))];
}

/** Whether the agent would hand this call to the hook. Undefined when it has no tool for the call. */
export function reaches(agent: AgentId, hook: Hook, call: ToolCall, exists: boolean): boolean | undefined {
  const protocol = HOOK_PROTOCOLS[agent];
  const use = protocol.toolFor(call, { root: '/', start: '/', cwd: '/', exists });
  return use && protocol.selects(hook, use);
}

function readSetup(snapshot: Snapshot, agent: AgentId, start: string): HookSetup {
  const { hooks, faults: ofFiles } = HOOK_PROTOCOLS[agent].read(snapshot, start);
  const ofHooks = hooks.flatMap((hook) =>
    hook.borrowed ? [] : (faultOfHook({ hook, agent, snapshot }) ?? []),
  );
  const faults = [...ofFiles, ...ofHooks];
  const dead = new Set(faults.flatMap((fault) => (fault.fatal ? fault.hooks : [])));
  return { hooks, faults, active: hooks.filter((hook) => !dead.has(hook)) };
}
