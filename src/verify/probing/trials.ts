import path from 'node:path';
import { HOOK_PROTOCOLS } from '../../agents/hooks/index.ts';
import type { Exit, Hook, Outcome, Scene, ToolUse } from '../../agents/hooks/protocol.ts';
import { isGuard } from '../../agents/hooks/scripts.ts';
import { hookSetup } from '../../agents/hooks/setup.ts';
import type { AgentId } from '../../model/agent-id.ts';
import type { PolicyRule } from '../../model/policy.ts';
import { chainTo, parentOf } from '../../model/repo-path.ts';
import { decisionOn, probesFor } from '../../project/probes.ts';
import type { Probe } from '../../project/probes/probe.ts';
import type { Project } from '../../project/project.ts';
import type { Snapshot } from '../../repo/snapshot.ts';
import { startsOf } from '../starts.ts';

/** One probe, as one agent would send it. */
export interface Trial {
  agent: AgentId;
  rule: PolicyRule;
  probe: Probe;
  /** The directory in which the agent is started. */
  start: string;
  /** The name of the agent's tool. */
  tool: string;
  /** The hooks that may be run for this agent, selected or not. */
  hooks: readonly Hook[];
}

/** What one hook made of a trial. */
export interface Answer extends Outcome {
  exit: Exit;
  /** What it was sent. */
  input: string;
  /** It answers wrongly where the repository's path has a space. This is its answer elsewhere. */
  breaksOnSpace?: boolean;
}

export interface Tried extends Trial {
  /** From the hooks that the matcher selected. */
  answers: Map<Hook, Answer>;
}

export function planTrials(
  project: Project,
  agents: readonly AgentId[],
  mayRun: (hook: Hook) => boolean,
): Trial[] {
  const staged = { ...project, snapshot: withSamples(project) };
  const probes = project.compiled.flatMap((rule) =>
    fairProbes(rule, staged).map((probe) => ({ rule, probe })),
  );
  return agents.flatMap((agent) =>
    startsOf(project, agent).flatMap((start) => {
      const runnable = hookSetup(project.snapshot, agent, start).active.filter(mayRun);
      const hooks = start === '' ? runnable : runnable.filter(isGuard);
      const trials = probes.flatMap(({ rule, probe }): Trial[] => {
        const use = useOf({ agent, probe, start }, '/');
        return use ? [{ agent, rule, probe, start, tool: use.name, hooks }] : [];
      });
      if (start === '') return trials;
      // A package shares the root's policy, so one refusal shows that its entry finds the guard.
      return hooks.length > 0 ? trials.filter(({ probe }) => probe.expect === 'refuse').slice(0, 1) : [];
    }),
  );
}

export function sceneOf({ probe, start }: Pick<Trial, 'probe' | 'start'>, root: string): Scene {
  return {
    root,
    start: path.join(root, start),
    cwd: path.join(root, probe.call.cwd),
    exists: probe.file !== undefined,
  };
}

export function useOf(trial: Pick<Trial, 'agent' | 'probe' | 'start'>, root: string): ToolUse | undefined {
  return HOOK_PROTOCOLS[trial.agent].toolFor(trial.probe.call, sceneOf(trial, root));
}

/** Whether this decision is what the rule calls for. An Ask-first rule may also be refused outright. */
export function isRight({ probe, rule }: Trial, decision: Outcome['decision'] = 'pass'): boolean {
  if (probe.expect === 'pass') return decision === 'pass';
  return decision === 'deny' || (decision === 'ask' && rule.tier === 'ask');
}

/** With the invented files that lie below another one, so that no probe takes their directory for a file. */
function withSamples({ compiled, snapshot }: Project): Snapshot {
  const files = new Set(
    compiled.flatMap((rule) => probesFor(rule, snapshot).flatMap(({ file }) => file ?? [])),
  );
  const nested = [...files].filter((file) => chainTo(parentOf(file)).some((parent) => files.has(parent)));
  return snapshot.with(nested.map((file) => ({ path: file, text: '' })));
}

/** A near miss of one rule is no near miss when another rule forbids it. */
function fairProbes(rule: PolicyRule, { compiled, snapshot }: Project): Probe[] {
  const others = compiled.filter((other) => other !== rule);
  return probesFor(rule, snapshot).filter(
    (probe) => probe.expect === 'refuse' || decisionOn(others, probe) === undefined,
  );
}
