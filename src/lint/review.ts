import type { AgentId } from '../model/agent-id.ts';
import type { Finding } from '../model/finding.ts';
import { code } from '../model/prose.ts';
import type { Rule } from '../model/rule.ts';
import { backingOf, type Backing } from '../project/backing.ts';
import type { Comparison } from '../project/comparison.ts';
import type { Project } from '../project/project.ts';
import { diffRules, type RuleChange } from '../project/rule-changes.ts';
import { isAboutChange, type LintResult } from './index.ts';
import { sizeChanges, type SizeChange } from './size-changes.ts';

export type ReviewedRule = RuleChange & {
  /** Empty for a rule that was removed or that no hook can enforce. */
  backing: { agent: AgentId; state: Backing['state'] }[];
};

/** The findings, with what the change does to the rules and to the budgets. */
export interface Review extends LintResult {
  ruleChanges: ReviewedRule[];
  sizes: SizeChange[];
}

export async function reviewOf(
  result: LintResult,
  project: Project,
  comparison?: Comparison,
): Promise<Review> {
  if (!comparison) return { ...result, ruleChanges: [], sizes: [] };
  const secrets = result.findings.filter(({ confidential }) => confidential);
  const holdsSecret = (rule: Rule) =>
    secrets.some(({ file, line }) => file === rule.file && line >= rule.line && line <= rule.endLine);
  const ruleChanges = diffRules(comparison.base.rules, project.rules)
    .filter(({ type, rule }) => type === 'removed' || !holdsSecret(rule))
    .map((change) => ({ ...change, backing: backingAfter(change, project) }));
  return { ...result, ruleChanges, sizes: await sizeChanges(project, comparison.base) };
}

function backingAfter({ type, rule }: RuleChange, project: Project): ReviewedRule['backing'] {
  if (type === 'removed' || rule.kind !== 'enforceable') return [];
  return project.config.agents.map((agent) => ({ agent, state: backingOf(project, rule.id, agent).state }));
}

/** Whether the accepting label would make a difference to the finding. */
export function isAcceptable(finding: Finding): boolean {
  return isAboutChange(finding) && finding.severity !== 'notice';
}

/** Turns the deliberate violations into notices, which stay in sight and say why they pass. */
export function accept(result: LintResult, label: string): LintResult {
  const help = `Accepted with the label ${code(label)}.`;
  const findings = result.findings.map((finding): Finding =>
    isAcceptable(finding) ? { ...finding, severity: 'notice', help } : finding,
  );
  return { ...result, findings };
}
