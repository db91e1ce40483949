import { filesAtStart } from '../../agents/loading/index.ts';
import type { AgentId } from '../../model/agent-id.ts';
import { ROOT_INSTRUCTIONS } from '../../model/layout.ts';
import { chainTo, childOf } from '../../model/repo-path.ts';
import type { InstructionFile, Project } from '../../project/project.ts';
import { LIVE_AGENTS } from './agents/index.ts';
import { arrivalOf } from './arrival.ts';
import { driveAgent, type CallResult, type Client } from './driver.ts';
import type { LiveProbe } from './probes.ts';
import { isAsExpected, type ProbeResult, type Start, type StartResult } from './report.ts';
import { stage } from './stage.ts';
import type { Trial } from './trial.ts';

const MAX_OUTPUT_CHARACTERS = 300;

/** Starts the agent once for all the probes. There is no result when it sent no request. */
export async function proveStart(
  { project, root, hostEnv, probes }: Trial,
  client: Client,
  start: Start,
): Promise<{ result?: StartResult; problem?: string }> {
  const results: ProbeResult[] = [];
  const { requests, problem } = await driveAgent({
    client,
    root,
    hostEnv,
    start: start.directory,
    permissions: start.permissions,
    calls: probes.map(({ call }) => call),
    watch(index) {
      const probe = probes[index] as LiveProbe;
      const tookEffect = stage(root, probe);
      return (result) =>
        results.push(resultOf(probe, tookEffect(result) ? 'ran' : whyNot(client, result), result));
    },
  });
  const [request] = requests;
  if (request === undefined) return { problem };
  const files = filesDue(project, client.agent, start.directory).map((file) => arrivalOf(file, request));
  return { result: { ...start, files, probes: results }, problem };
}

function whyNot({ agent }: Client, { refused, output }: CallResult): ProbeResult['outcome'] {
  if (refused) return 'refused';
  return LIVE_AGENTS[agent].caution?.test(output) ? 'withheld' : 'unclear';
}

function resultOf(
  { rule, label, expect }: LiveProbe,
  outcome: ProbeResult['outcome'],
  { output }: CallResult,
): ProbeResult {
  const result = { rule, label, expect, outcome };
  return isAsExpected(result) ? result : { ...result, output: output.slice(0, MAX_OUTPUT_CHARACTERS) };
}

/** Each AGENTS.md on the way to the directory, and whatever else the agent should load at start-up. */
function filesDue({ snapshot, files }: Project, agent: AgentId, directory: string): InstructionFile[] {
  const due = new Set([
    ...chainTo(directory).map((step) => snapshot.realPath(childOf(step, ROOT_INSTRUCTIONS))),
    ...filesAtStart(agent, snapshot, directory).flatMap(({ when, path }) => (when === 'start' ? path : [])),
  ]);
  const found = files.filter(({ path }) => due.has(path));
  // Rules that stand only in another agent's file do not arrive either.
  return found.length > 0 ? found : files.slice(0, 1);
}
