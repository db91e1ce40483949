import type { Check } from '../../src/checks/check.ts';
import { projectOf } from './project.ts';

type Files = Record<string, string>;

/** What one check reports on a change in memory. In `edits`, null deletes a file and `{ from }` moves one. */
export async function problemsOfChange(
  check: Check,
  before: Files,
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
