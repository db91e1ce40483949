import type { AgentId } from '../model/agent-id.ts';
import type { PolicyRule } from '../model/policy.ts';
import type { Rule } from '../model/rule.ts';
import { backingOf, type Backing } from './backing.ts';
import type { Project } from './project.ts';

/** A rule, and what stands behind it. */
export interface RuleStatus {
  rule: Rule;
  /** Absent when no hook can enforce it. */
  compiled?: PolicyRule;
  /** For each configured agent. Empty unless the rule is compiled. */
  backings: (Backing & { agent: AgentId })[];
}

export function ruleStatuses(project: Project): RuleStatus[] {
  const compiledById = new Map(project.compiled.map((rule) => [rule.id, rule]));
  return project.rules.map((rule) => {
    const compiled = compiledById.get(rule.id);
    const agents = compiled ? project.config.agents : [];
    return {
      rule,
      compiled,
      backings: agents.map((agent) => ({ agent, ...backingOf(project, rule.id, agent) })),
    };
  });
}
