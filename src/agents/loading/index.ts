import type { AgentId } from '../../model/agent-id.ts';
import { chainTo } from '../../model/repo-path.ts';
import type { Snapshot } from '../../repo/snapshot.ts';
import { instructionCandidates, instructionDirectories } from './catalogue.ts';
import { claudeCode } from './claude-code.ts';
import { codex } from './codex.ts';
import { copilot } from './copilot.ts';
import { cursor } from './cursor.ts';
import { geminiCli } from './gemini-cli.ts';
import { Load } from './load.ts';
import type { Delivery, ImportFault, LoadModel, Surroundings } from './model.ts';
import { opencode } from './opencode.ts';

export const LOAD_MODELS: Record<AgentId, LoadModel> = {
  'claude-code': claudeCode,
  codex,
  'gemini-cli': geminiCli,
  copilot,
  cursor,
  opencode,
};

/** What becomes of every instruction file in the repository when `agent` is started in `start`, in load order. */
export function loadedFiles(
  agent: AgentId,
  snapshot: Snapshot,
  start: string,
  surroundings?: Surroundings,
): Delivery[] {
  return wholeSession(agent, snapshot, start, surroundings).deliveries;
}

/** Only what the agent meets on the way from the root to `start`, so it is cheap to ask for many directories. */
export function filesAtStart(agent: AgentId, snapshot: Snapshot, start: string): Delivery[] {
  return startUp(agent, snapshot, start).deliveries.filter(
    ({ when }) => when === 'start' || when === 'never',
  );
}

/** In the files that the agent is sent when it is started in the root. */
export function importFaults(agent: AgentId, snapshot: Snapshot): ImportFault[] {
  return wholeSession(agent, snapshot, '').importFaults;
}

/** The files that count against the agent's byte limit: those sent at start-up, and those that the limit keeps out. */
export function budgetedFiles(agent: AgentId, snapshot: Snapshot, start: string): Delivery[] {
  return filesAtStart(agent, snapshot, start).filter(({ miss }) => !miss || miss.cause === 'over-budget');
}

/** Those of `budgetedFiles` that the limit cuts short or keeps out. */
export function pastByteLimit(files: readonly Delivery[]): Delivery[] {
  return files.filter(({ cutAtLine, miss }) => cutAtLine !== undefined || miss);
}

export function bytesOf(files: readonly Delivery[]): number {
  return files.reduce((sum, { bytes }) => sum + bytes, 0);
}

/** Undefined for an agent that cuts nothing. */
export function byteLimitOf(agent: AgentId, snapshot: Snapshot, start: string): number | undefined {
  return LOAD_MODELS[agent].byteLimit?.(snapshot, start);
}

function startUp(agent: AgentId, snapshot: Snapshot, start: string, surroundings?: Surroundings): Load {
  const load = new Load(LOAD_MODELS[agent], snapshot, start, surroundings);
  LOAD_MODELS[agent].atStart(load);
  return load;
}

function wholeSession(agent: AgentId, snapshot: Snapshot, start: string, surroundings?: Surroundings): Load {
  const model = LOAD_MODELS[agent];
  const load = startUp(agent, snapshot, start, surroundings);
  const chain = chainTo(start);
  for (const directory of instructionDirectories(snapshot)) {
    if (!chain.includes(directory)) model.elsewhere(load, directory);
  }
  for (const { path } of instructionCandidates(snapshot)) load.miss(path, 'unknown-name', model.otherNames);
  return load;
}
