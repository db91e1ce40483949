import { LOAD_MODELS } from '../agents/loading/index.ts';
import type { AgentId } from '../model/agent-id.ts';
import { isJsonObject } from '../model/json.ts';
import { chainTo, childOf } from '../model/repo-path.ts';
import { manifestValue } from '../repo/manifest.ts';
import type { Snapshot } from '../repo/snapshot.ts';
import type { McpServer } from './explanation.ts';

const ADDRESS_KEYS = ['url', 'httpUrl'];

/** Read from the settings and never started. Commands and addresses are left out, since they can hold secrets. */
export function mcpServers(agent: AgentId, snapshot: Snapshot, start: string): McpServer[] {
  const { mcp, settingsOnlyAtStart } = LOAD_MODELS[agent];
  return (settingsOnlyAtStart ? [start] : chainTo(start)).flatMap((directory) =>
    Object.entries(mcp).flatMap(([name, key]) => serversIn(snapshot, childOf(directory, name), key)),
  );
}

function serversIn(snapshot: Snapshot, file: string, key: string): McpServer[] {
  const servers = manifestValue(snapshot, file, key);
  return Object.entries(isJsonObject(servers) ? servers : {}).flatMap(([name, server]) => {
    if (!isJsonObject(server) || server.enabled === false) return [];
    return { name, file, transport: ADDRESS_KEYS.some((address) => address in server) ? 'remote' : 'local' };
  });
}
