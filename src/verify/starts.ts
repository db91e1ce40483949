import { HOOK_PROTOCOLS } from '../agents/hooks/index.ts';
import { choosePackages } from '../agents/hooks/install/packages.ts';
import type { AgentId } from '../model/agent-id.ts';
import type { Project } from '../project/project.ts';

/** The directories in which an agent is meant to be started. */
export function startsOf({ snapshot, config }: Project, agent: AgentId): string[] {
  return ['', ...(HOOK_PROTOCOLS[agent].perPackage ? choosePackages(snapshot, config).chosen : [])];
}
