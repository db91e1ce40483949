import { InvalidArgumentError, Option } from 'commander';
import { AGENT_IDS, isAgentId, type AgentId } from '../model/agent-id.ts';

/** The first format is the default. */
export function formatOption(formats: readonly [string, ...string[]]): Option {
  return new Option('--format <format>', 'how to write the result').choices(formats).default(formats[0]);
}

export function agentOption(): Option {
  return new Option('--agent <id>', 'only this agent').choices(AGENT_IDS);
}

export function agentsOption(): Option {
  return new Option('--agents <ids>', `comma-separated: ${AGENT_IDS.join(', ')}`).argParser(parseAgents);
}

function parseAgents(value: string): AgentId[] {
  const ids = [...new Set(value.split(',').map((id) => id.trim()))];
  const unknown = ids.find((id) => !isAgentId(id));
  if (unknown === undefined) return ids.filter(isAgentId);
  throw new InvalidArgumentError(`There is no agent "${unknown}". Choose from ${AGENT_IDS.join(', ')}.`);
}
