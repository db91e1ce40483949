import type { Hook } from '../agents/hooks/protocol.ts';
import { registerGuard, unregisterGuard } from '../agents/hooks/registration.ts';
import { commandLineOf, isGuard } from '../agents/hooks/scripts.ts';
import { hookSetup } from '../agents/hooks/setup.ts';
import type { AgentId } from '../model/agent-id.ts';
import { GUARD_PATH } from '../model/layout.ts';
import { UserError } from '../model/user-error.ts';
import type { Project } from '../project/project.ts';
import { textDigest } from '../repo/digest.ts';
import type { Snapshot } from '../repo/snapshot.ts';
import { startsOf } from './starts.ts';

/** A command that is the repository's code, so that a person must agree before it runs. */
export interface ForeignHook {
  agent: AgentId;
  file: string;
  line: number;
  command: string;
  hook: Hook;
}

/** The digests of the guards that earlier releases wrote. They are ours as much as today's is. */
const EARLIER_GUARDS = [
  '87fa118918bc9f03b1a6e2adb4c09deb5b8b345a4dd3a58b8c318fc14213fc00',
  'e77a714c666e6e3e7b655e65a37265701c5247e85407dd2d95a3deb0b16183a2',
  '61778988b969f962b52763aaa2a9bec2f1bc5679d0459a48274edb2a104f7208',
];

/** Every hook but a released guard, called as `sync` would call it. */
export function foreignHooks(
  project: Project,
  agents: readonly AgentId[],
  releasedGuard: string,
): ForeignHook[] {
  const { snapshot } = project;
  const digest = textDigest(snapshot.localText(GUARD_PATH) ?? '');
  const isReleased = [textDigest(releasedGuard), ...EARLIER_GUARDS].includes(digest);
  const synced = isReleased ? asSynced(project, agents) : undefined;
  return agents.flatMap((agent) =>
    startsOf(project, agent).flatMap((start) => {
      const usual = synced ? hookSetup(synced, agent, start).hooks.filter(isGuard).map(whatRuns) : [];
      return hookSetup(snapshot, agent, start)
        .active.filter((hook) => (start === '' || isGuard(hook)) && !usual.includes(whatRuns(hook)))
        .map((hook) => asForeign(agent, hook));
    }),
  );
}

export function asForeign(agent: AgentId, hook: Hook): ForeignHook {
  return { agent, file: hook.file, line: hook.line, command: commandLineOf(hook), hook };
}

function asSynced({ snapshot, config }: Project, agents: readonly AgentId[]): Snapshot | undefined {
  try {
    const bare = snapshot.with(unregisterGuard(snapshot));
    return bare.with(registerGuard(bare, { ...config, agents: [...agents] }, []).changes);
  } catch (error) {
    // Broken settings are reported as a cause of their own.
    if (error instanceof UserError) return undefined;
    throw error;
  }
}

function whatRuns({ command, args, cwd, env }: Hook): string {
  return JSON.stringify([command, args, cwd, env]);
}
