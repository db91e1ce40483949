import { HOOK_PROTOCOLS } from '../agents/hooks/index.ts';
import { uncoveredNotes } from '../agents/hooks/install/notes.ts';
import type { Hook } from '../agents/hooks/protocol.ts';
import { isGuard } from '../agents/hooks/scripts.ts';
import { hookSetup } from '../agents/hooks/setup.ts';
import type { AgentId } from '../model/agent-id.ts';
import { installationOf } from '../project/installation.ts';
import type { Project } from '../project/project.ts';
import { proofFor, type Proof } from '../project/proofs.ts';
import type { Repository } from '../repo/repository.ts';
import { foreignHooks, type ForeignHook } from './consent.ts';
import { localCauses, type LocalCause } from './local-causes.ts';
import { judgeTrials, type Judgement } from './probing/judge.ts';
import { runTrials } from './probing/run-trials.ts';
import { planTrials, type Tried } from './probing/trials.ts';
import type { Environment } from './sandbox/environment.ts';
import { standingProblems } from './standing-problems.ts';
import { mergeProblems, type RuleResult, type Verification, type VerifyProblem } from './verification.ts';

export interface VerifyOptions {
  hostEnv: Environment;
  /** The text of this release's guard, which runs without a question. */
  releasedGuard: string;
  /** The configured agents, if not these. */
  agents?: readonly AgentId[];
  /** Asked once before any of the repository's code runs. Without it, only the guard is run and spoken of. */
  mayRun?: (hooks: readonly ForeignHook[]) => Promise<boolean>;
}

/** Sends each rule's probes to the hooks as each agent would. `proofs` are what the team's own hooks have earned. */
export async function verifyHooks(
  { root }: Pick<Repository, 'root'>,
  project: Project,
  options: VerifyOptions,
): Promise<Verification & { proofs: Proof[] }> {
  const { agents = project.config.agents, hostEnv, mayRun } = options;
  const isGuardBroken = installationOf(project.snapshot)?.fault !== undefined;
  const isSound = (hook: Hook) => !(isGuardBroken && isGuard(hook));
  const foreign =
    project.compiled.length > 0
      ? foreignHooks(project, agents, options.releasedGuard).filter(({ hook }) => isSound(hook))
      : [];
  const withheld = foreign.length === 0 || (await mayRun?.(foreign)) ? [] : foreign;
  const trials = planTrials(
    project,
    agents,
    (hook) => isSound(hook) && !withheld.some((other) => other.hook === hook),
  );
  const tried = await runTrials(project, trials, { root, hostEnv });

  const parts = agents.map((agent) =>
    verifyAgent(project, agent, {
      tried: tried.filter((trial) => trial.agent === agent),
      withheld: withheld.filter((hook) => hook.agent === agent),
      local: localCauses(project, agent, { root, hostEnv }),
    }),
  );
  const results = parts.flatMap((part) => part.results);
  // Where nobody could be asked, hooks that were not run matter only if a rule depends on them.
  const isWorthTelling = ({ cause, severity }: VerifyProblem) =>
    mayRun !== undefined || cause !== 'not-run' || severity === 'error';
  const problems = mergeProblems(parts.flatMap((part) => part.problems)).filter(isWorthTelling);
  const passed =
    results.every(({ state }) => state === 'proven') &&
    problems.every(({ severity }) => severity !== 'error');
  return {
    passed,
    results,
    problems,
    notes: notesFor(project, agents),
    proofs: parts.flatMap((part) => part.proofs),
  };
}

interface Evidence {
  tried: readonly Tried[];
  withheld: readonly ForeignHook[];
  local: readonly LocalCause[];
}

function verifyAgent(project: Project, agent: AgentId, evidence: Evidence) {
  const judgements = judgeTrials(project, evidence.tried);
  const results = project.compiled.map(({ id, tier, text }): RuleResult => ({
    rule: id,
    tier,
    text,
    agent,
    ...stateOf(judgements.get(id), evidence),
    probes: evidence.tried.filter((trial) => trial.rule.id === id && trial.hooks.length > 0).length,
  }));
  const unproven = results.filter(({ state }) => state !== 'proven').map(({ rule }) => rule);
  const probed = [...judgements.values()].flatMap(({ problems }) => problems);
  return {
    results,
    problems: standingProblems(project, agent, { ...evidence, unproven, probed }),
    proofs: project.compiled.flatMap((rule) =>
      judgements.get(rule.id)?.holds.own ? proofFor(project.snapshot, rule, agent) : [],
    ),
  };
}

function stateOf(
  judgement: Judgement | undefined,
  { withheld, local }: Evidence,
): Pick<RuleResult, 'state' | 'by'> {
  if (local.some(({ loses }) => loses === 'hooks')) return { state: 'failed' };
  if (judgement?.holds.together) return { state: 'proven', by: judgement.holds.guard ? 'guard' : 'own-hook' };
  const isRefuted = judgement?.problems.some(({ severity }) => severity === 'error');
  return { state: !judgement || (withheld.length > 0 && !isRefuted) ? 'unverified' : 'failed' };
}

function notesFor({ snapshot, config }: Project, agents: readonly AgentId[]): string[] {
  const hooked = agents.filter((agent) => hookSetup(snapshot, agent).active.length > 0);
  const guarded = hooked.filter((agent) => hookSetup(snapshot, agent).active.some(isGuard));
  return [
    ...hooked.flatMap((agent) => HOOK_PROTOCOLS[agent].trustStep ?? []),
    ...uncoveredNotes(snapshot, { ...config, agents: guarded }),
    ...(hooked.includes('cursor')
      ? ["Cursor's calls are built from its documentation; the real client has not been run."]
      : []),
  ];
}
