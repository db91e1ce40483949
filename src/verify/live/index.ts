import type { AgentId } from '../../model/agent-id.ts';
import type { Project } from '../../project/project.ts';
import type { ForeignHook } from '../consent.ts';
import type { Machine } from '../local-causes.ts';
import { findClient } from './client.ts';
import type { Client } from './driver.ts';
import { proveStart } from './prove-start.ts';
import type { AgentResult, LiveProblem, Start, StartResult } from './report.ts';
import { hooksToAgreeTo, planStarts } from './starts.ts';
import { withTrial, type Trial } from './trial.ts';
import { verdictOn, type Attempt } from './verdict.ts';

export interface LiveOptions extends Machine {
  /** The absolute path of the agent's program, if it is not to be looked up on the PATH. */
  client?: string | undefined;
  /** The text of this release's guard, which may run unasked. */
  releasedGuard: string;
  mayRun: (hooks: readonly ForeignHook[]) => Promise<boolean>;
  onStart: (client: Client, start: Start, probes: number) => void;
}

const NEEDS_ACCOUNT: LiveProblem = {
  message: 'It does not start without an account, so it cannot be run against a scripted model.',
  fix: '`agents-init verify --agent cursor` runs its hook as its documentation describes.',
};

const NOT_AGREED: LiveProblem = {
  message: "It was not started, because it would run hooks that are the repository's own code.",
  fix: 'Read them, then run this again with `--yes`.',
};

/** Runs the real agents, each in a throwaway copy of the repository. */
export async function verifyLive(
  project: Project,
  agents: readonly AgentId[],
  options: LiveOptions,
): Promise<AgentResult[]> {
  const results: AgentResult[] = [];
  for (const agent of agents) results.push(await verifyAgent(project, agent, options));
  return results;
}

async function verifyAgent(project: Project, agent: AgentId, options: LiveOptions): Promise<AgentResult> {
  const notVerified = (problem: LiveProblem): AgentResult => ({
    agent,
    status: 'not-verified',
    starts: [],
    problems: [problem],
    notes: [],
  });
  if (agent === 'cursor') return notVerified(NEEDS_ACCOUNT);
  const client = await findClient(agent, options.hostEnv, options.client);
  if ('fix' in client) return notVerified(client);

  const { starts, notes } = planStarts(project, agent);
  const hooks = hooksToAgreeTo(project, agent, starts, options.releasedGuard);
  if (hooks.length > 0 && !(await options.mayRun(hooks))) return notVerified(NOT_AGREED);

  return withTrial(project, starts, options, async (trial) => {
    const attempt = await proveStarts(trial, client, starts, options);
    const verdict = verdictOn(trial.project, agent, attempt, options);
    const { path, version } = client;
    return {
      agent,
      client: { path, version },
      ...verdict,
      notes: [...notes, ...verdict.notes],
      starts: attempt.starts,
    };
  });
}

/** Gives up at the first start that does not get through the script. */
async function proveStarts(
  trial: Trial,
  client: Client,
  planned: readonly Start[],
  { onStart }: LiveOptions,
): Promise<Attempt> {
  const starts: StartResult[] = [];
  for (const start of planned) {
    onStart(client, start, trial.probes.length);
    const { result, problem } = await proveStart(trial, client, start);
    if (result) starts.push(result);
    if (problem !== undefined) return { starts, brokeOff: problem };
  }
  return { starts };
}
