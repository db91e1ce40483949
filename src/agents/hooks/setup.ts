import { AGENT_NAMES, type AgentId } from '../../model/agent-id.ts';
import { code } from '../../model/prose.ts';
import { nameOf } from '../../model/repo-path.ts';
import { perSnapshot } from '../../repo/per-snapshot.ts';
import type { Snapshot } from '../../repo/snapshot.ts';
import { faultOfHook } from './inspect/entry.ts';
import { HOOK_PROTOCOLS } from './index.ts';
import type { Fault, Hook, Setup } from './protocol.ts';
import { isGuard } from './scripts.ts';

export interface HookSetup extends Setup {
  /** The hooks that no fatal fault keeps from working. */
  active: Hook[];
}

/** Where people put hooks by analogy with another agent. */
const STRAY_FILES: Partial<Record<AgentId, string[]>> = {
  'claude-code': ['.claude/hooks.json'],
  codex: ['.codex/settings.json'],
  'gemini-cli': ['.gemini/hooks.json'],
  copilot: ['.github/hooks.json'],
};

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
  const { file, perPackage, readsNested } = HOOK_PROTOCOLS[agent];
  const nested =
    (perPackage ?? readsNested)
      ? snapshot.filesNamed(nameOf(file)).filter((path) => path.endsWith(`/${file}`))
      : [];
  return ['', ...nested.map((path) => path.slice(0, -file.length - 1))];
}

function readSetup(snapshot: Snapshot, agent: AgentId, start: string): HookSetup {
  const { hooks, faults: ofFiles } = HOOK_PROTOCOLS[agent].read(snapshot, start);
  const ofHooks = hooks.flatMap((hook) => faultOfHook({ hook, agent, snapshot }) ?? []);
  const faults = [...ofFiles, ...ofHooks, ...(start === '' ? strayFiles(snapshot, agent, hooks) : [])];
  const dead = new Set(faults.flatMap((fault) => (fault.fatal ? fault.hooks : [])));
  return { hooks, faults, active: hooks.filter((hook) => !dead.has(hook)) };
}

/** Beside hooks that do run, such a file is probably their source. */
function strayFiles(snapshot: Snapshot, agent: AgentId, hooks: readonly Hook[]): Fault[] {
  if (hooks.some((hook) => !isGuard(hook))) return [];
  return (STRAY_FILES[agent] ?? [])
    .filter((file) => /"(PreToolUse|BeforeTool)"/i.test(snapshot.text(file) ?? ''))
    .map((file) => ({
      file,
      line: 1,
      column: 1,
      cause: 'wrong-file',
      message: `${AGENT_NAMES[agent]} does not read ${code(file)}, so its hooks never run.`,
      fix: `Move them to ${code(agent === 'copilot' ? '.github/hooks/' : HOOK_PROTOCOLS[agent].file)}.`,
      fatal: false,
      hooks: [],
    }));
}
