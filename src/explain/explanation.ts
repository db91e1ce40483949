import type { Arrival } from '../agents/loading/model.ts';
import type { AgentId } from '../model/agent-id.ts';
import type { Tier } from '../model/rule.ts';

export interface ExplainedFile {
  /** With links followed. */
  path: string;
  when: Arrival;
  bytes: number;
  loadedBytes: number;
  /** Estimated, of what is loaded. */
  tokens: number;
  /** Of the whole file. */
  sha256: string;
  reason: string;
  /** The first line that does not arrive whole. */
  cutAtLine?: number;
  /** The rules in this file that the agent is never sent. */
  lostRules: { line: number; tier: Tier; text: string }[];
}

/** The name and description of a skill. Its body is among the files. */
export interface ExplainedSkill {
  name: string;
  path: string;
  when: Arrival;
  tokens: number;
  reason: string;
}

export interface McpServer {
  name: string;
  /** Where it is declared. */
  file: string;
  transport: 'local' | 'remote';
}

export interface Budget {
  used: number;
  limit: number;
}

/** What one agent is sent when it is started in one directory. This is the JSON of `explain`. */
export interface Explanation {
  agent: AgentId;
  directory: string;
  /** In load order. */
  files: ExplainedFile[];
  skills: ExplainedSkill[];
  mcpServers: McpServer[];
  /** At start-up. Only an agent that cuts its instructions has a budget in bytes. */
  budgets: { tokens: Budget; bytes?: Budget };
  notes: string[];
}
