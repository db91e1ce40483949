import type { Check } from '../../src/checks/check.ts';
import type { Problem } from '../../src/model/finding.ts';
import { compareWith } from '../../src/project/comparison.ts';
import { loadProject } from '../../src/project/project.ts';
import { openRepository } from '../../src/repo/repository.ts';

/** What a check reports in a repository on disk. */
export async function problemsAt(check: Check, root: string, base?: string): Promise<Problem[]> {
  const project = loadProject(openRepository(root));
  return check.run(project, base === undefined ? undefined : compareWith(project, base));
}

export function withFixes(text: string, problems: readonly Pick<Problem, 'fix'>[]): string {
  const fixes = problems.flatMap(({ fix }) => (typeof fix === 'object' ? fix : []));
  return fixes
    .sort((a, b) => b.start - a.start)
    .reduce((fixed, fix) => fixed.slice(0, fix.start) + fix.text + fixed.slice(fix.end), text);
}

export function summaries(problems: Problem[]): string[] {
  return problems.map(({ severity, subject }) => `${severity} ${subject}`);
}

/** Files whose contents differ, so that git can follow them. */
export function distinctFiles(...paths: string[]): Record<string, string> {
  return Object.fromEntries(paths.map((path) => [path, `${path}\n`.repeat(20)]));
}

export function fence(language: string, ...lines: string[]): string {
  return ['```' + language, ...lines, '```', ''].join('\n');
}
