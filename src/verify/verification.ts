import type { Cause } from '../agents/hooks/protocol.ts';
import type { AgentId } from '../model/agent-id.ts';

/** `unverified`: a hook that might stop the rule was not run. */
export type ProofState = 'proven' | 'failed' | 'unverified';

export interface RuleResult {
  rule: string;
  tier: 'ask' | 'never';
  text: string;
  agent: AgentId;
  state: ProofState;
  /** What stopped the violations, once proven. */
  by?: 'guard' | 'own-hook';
  probes: number;
}

export interface VerifyProblem extends Cause {
  /** An error fails the run. */
  severity: 'error' | 'warning';
  agents: AgentId[];
  rules: string[];
  /** The hook's entry, or the setting at fault. */
  file?: string;
  line?: number;
}

export interface Verification {
  passed: boolean;
  results: RuleResult[];
  problems: VerifyProblem[];
  /** What is left to do, and what the proof cannot show. */
  notes: string[];
}

/** One problem for each cause and place, with all of its agents and rules. Errors come first. */
export function mergeProblems(problems: readonly VerifyProblem[]): VerifyProblem[] {
  const merged = new Map<string, VerifyProblem>();
  for (const problem of problems.toSorted((a, b) => a.severity.localeCompare(b.severity))) {
    const key = JSON.stringify([problem.cause, problem.file ?? problem.message, problem.line]);
    const first = merged.get(key) ?? problem;
    merged.set(key, {
      ...first,
      agents: [...new Set([...first.agents, ...problem.agents])],
      rules: [...new Set([...first.rules, ...problem.rules])],
    });
  }
  return [...merged.values()];
}
