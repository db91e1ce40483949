import type { Finding } from '../model/finding.ts';
import { code } from '../model/prose.ts';
import type { Comparison } from '../project/comparison.ts';
import type { Project } from '../project/project.ts';
import { diffRules, type RuleChange } from '../project/rule-changes.ts';
import { isAboutChange, type LintResult } from './index.ts';

/** The findings, with what the change does to the rules and to the budgets. */
export interface Review extends LintResult {
  ruleChanges: RuleChange[];
}

export async function reviewOf(
  result: LintResult,
  project: Project,
  comparison?: Comparison,
): Promise<Review> {
  await Promise.resolve();
  return { ...result, ruleChanges: comparison ? diffRules(comparison.base.rules, project.rules) : [] };
}

/** Whether the accepting label would make a difference to the finding. */
export function isAcceptable(finding: Finding): boolean {
  return isAboutChange(finding) && finding.severity !== 'notice';
}

/** Turns the deliberate violations into notices, which stay in sight and say why they pass. */
export function accept(result: LintResult, label: string): LintResult {
  const help = `Accepted with the label ${code(label)}.`;
  const findings = result.findings.map((finding): Finding =>
    isAcceptable(finding) ? { ...finding, severity: 'notice', accepted: true, help } : finding,
  );
  return { ...result, findings };
}
