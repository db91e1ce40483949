import { CHANGE_CHECKS } from '../checks/changes/index.ts';
import type { Check } from '../checks/check.ts';
import { CHECKS } from '../checks/index.ts';
import { documentAt } from '../markdown/document-cache.ts';
import type { Document } from '../markdown/document.ts';
import type { Config } from '../model/config.ts';
import type { Finding } from '../model/finding.ts';
import { nameOf } from '../model/repo-path.ts';
import type { Comparison } from '../project/comparison.ts';
import type { Project } from '../project/project.ts';
import { assertKnownChecks } from './check-ids.ts';
import { markNew } from './new-findings.ts';
import { suppressor } from './suppression.ts';

export interface LintResult {
  /** By file, the instruction files first, then by position. */
  findings: Finding[];
  /** How many more a comment or the config left out. */
  suppressed: number;
  /** Whether there was a base to compare with. */
  compared: boolean;
}

const STATE_CHECKS = CHECKS.filter((check) => !CHANGE_CHECKS.includes(check));

/** Runs every check. With a comparison, each finding says whether it is new. */
export async function lintProject(
  project: Project,
  { comparison }: { comparison?: Comparison | undefined } = {},
): Promise<LintResult> {
  assertKnownChecks(project.config);
  const found = await runChecks(STATE_CHECKS, project.config, project, comparison);
  const isSuppressed = suppressor(project.config, documentsWith(found, project));
  if (!comparison) return { ...collect(project, found, isSuppressed), compared: false };

  const { base } = comparison;
  const atIssue = STATE_CHECKS.filter(({ id }) => found.some(({ check }) => check === id));
  const before = await runChecks(atIssue, project.config, base);
  // The base's config judges the change itself, so a change cannot excuse itself.
  const aboutChange = await runChecks(CHANGE_CHECKS, base.config, project, comparison);
  const isExcused = suppressor(base.config, []);
  const all = [...markNew(found, before), ...aboutChange.map((one) => ({ ...one, new: true }))];
  const isLeftOut = (finding: Finding) =>
    isAboutChange(finding) ? isExcused(finding) : isSuppressed(finding);
  return { ...collect(project, all, isLeftOut), compared: true };
}

/** Whether the finding judges the change itself, and not the state that it leaves. */
export function isAboutChange(finding: Finding): boolean {
  return CHANGE_CHECKS.some(({ id }) => id === finding.check);
}

async function runChecks(
  checks: readonly Check[],
  config: Config,
  project: Project,
  comparison?: Comparison,
): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const check of checks) {
    const severity = config.checks[check.id];
    if (severity === 'off') continue;
    for (const problem of await check.run(project, comparison)) {
      findings.push({ check: check.id, ...problem, severity: severity ?? problem.severity });
    }
  }
  return findings;
}

/** Skills are Markdown too, though they are not among the project's instruction files. */
function documentsWith(findings: readonly Finding[], { snapshot, files }: Project): Document[] {
  const skills = new Set(findings.map(({ file }) => file).filter((file) => nameOf(file) === 'SKILL.md'));
  return [...files, ...[...skills].map((file) => documentAt(snapshot, file))];
}

function collect(project: Project, all: Finding[], isSuppressed: (finding: Finding) => boolean) {
  const order = new Map(project.files.map(({ path }, index) => [path, index]));
  const rank = ({ file }: Finding) => order.get(file) ?? order.size;
  const findings = all
    .filter((finding) => !isSuppressed(finding))
    .sort(
      (a, b) =>
        rank(a) - rank(b) ||
        Number(a.file > b.file) - Number(a.file < b.file) ||
        a.line - b.line ||
        a.column - b.column,
    );
  return { findings, suppressed: all.length - findings.length };
}
