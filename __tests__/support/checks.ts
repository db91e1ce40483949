import type { Check } from '../../src/checks/check.ts';
import type { Problem } from '../../src/model/finding.ts';
import { compareWith } from '../../src/project/comparison.ts';
import { projectAt, projectOf, type FilesInMemory } from './project.ts';

/** What one check reports on files in memory. */
export async function problemsOf(check: Check, files: FilesInMemory, config = {}) {
  return check.run(projectOf(files, config));
}

/** What one check reports in a repository on disk. */
export async function problemsAt(check: Check, root: string, base?: string): Promise<Problem[]> {
  const project = projectAt(root);
  return check.run(project, base === undefined ? undefined : compareWith(project, base));
}

/** What one check reports on a change in memory. In `edits`, null deletes a file and `{ from }` moves one. */
export async function problemsOfChange(
  check: Check,
  before: Record<string, string>,
  edits: Record<string, string | null | { from: string }>,
) {
  const after = { ...before };
  const changes = Object.entries(edits).map(([path, edit]) => {
    if (typeof edit === 'string') {
      after[path] = edit;
      return { status: path in before ? 'modified' : 'added', path };
    }
    delete after[edit?.from ?? path];
    if (edit === null) return { status: 'deleted', path };
    after[path] = before[edit.from];
    return { status: 'renamed', path, from: edit.from };
  });
  return check.run(projectOf(after), { base: projectOf(before), changes });
}

/** Each problem as "warning docs/a.md". */
export function subjectsOf(problems: Problem[]): string[] {
  return problems.map(({ severity, subject }) => `${severity} ${subject}`);
}

/** Each problem as "warning AGENTS.md:3". */
export function placesOf(problems: Problem[]): string[] {
  return problems.map(({ severity, file, line }) => `${severity} ${file}:${line}`);
}

export function withFixes(text: string, problems: readonly Pick<Problem, 'fix'>[]): string {
  const fixes = problems.flatMap(({ fix }) => (typeof fix === 'object' ? fix : []));
  return fixes
    .sort((a, b) => b.start - a.start)
    .reduce((fixed, fix) => fixed.slice(0, fix.start) + fix.text + fixed.slice(fix.end), text);
}
