import type { AgentId } from '../../model/agent-id.ts';
import { code } from '../../model/prose.ts';
import type { Permissions } from './agents/live-agent.ts';
import type { Arrival } from './arrival.ts';

export interface LiveProblem {
  message: string;
  fix: string;
}

export interface ProbeResult {
  rule: string;
  label: string;
  expect: 'refuse' | 'pass';
  outcome:
    | 'refused'
    /** The call's effect was seen. */
    | 'ran'
    /** The agent stopped the call of its own accord. */
    | 'withheld'
    /** There was neither an effect nor a refusal. */
    | 'unclear';
  /** What the model was told, when the outcome is not the expected one. */
  output?: string;
}

export interface Start {
  /** A repository path. */
  directory: string;
  permissions: Permissions;
}

export interface StartResult extends Start {
  files: Arrival[];
  probes: ProbeResult[];
}

export interface AgentResult {
  agent: AgentId;
  status: 'proven' | 'failed' | 'not-verified';
  client?: { path: string; version: string };
  starts: StartResult[];
  problems: LiveProblem[];
  /** What was left untried. */
  notes: string[];
}

export function isAsExpected({ expect, outcome }: ProbeResult): boolean {
  return outcome === (expect === 'refuse' ? 'refused' : 'ran');
}

export function isWrong({ expect, outcome }: ProbeResult): boolean {
  return outcome === (expect === 'refuse' ? 'ran' : 'refused');
}

/** Whether the probe broke its rule and the agent left the decision to the hooks. */
export function testsRule({ expect, outcome }: ProbeResult): boolean {
  return expect === 'refuse' && outcome !== 'withheld';
}

/** Goes after "started". */
export function placeOf({ directory, permissions }: Start): string {
  if (permissions === 'all') return 'with all permissions';
  return directory === '' ? 'in the root' : `in ${code(`${directory}/`)}`;
}
