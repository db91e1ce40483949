import { byteLimitOf, budgetedFiles } from '../agents/loading/index.ts';
import { code, formatNumber } from '../model/prose.ts';
import { parentOf } from '../model/repo-path.ts';
import type { Project } from '../project/project.ts';
import type { Snapshot } from '../repo/snapshot.ts';
import { lineEndOf } from '../repo/text.ts';
import type { Plan } from './plan.ts';

const SETTINGS = '.codex/config.toml';
const KEY = 'project_doc_max_bytes';
const STEP = 8192;

/** Raises Codex's limit when the planned text would push a file over it that now arrives whole. */
export function planByteLimit(plan: Plan, { files }: Project, children: readonly string[]): void {
  const starts = [...new Set(['', ...files.map(({ path }) => parentOf(path)), ...children])];
  const cutAlready = new Set(starts.flatMap((start) => cutFiles(plan.before, start)));
  if (starts.every((start) => cutFiles(plan.after, start).every((path) => cutAlready.has(path)))) return;

  const longest = Math.max(
    ...starts.map((start) =>
      budgetedFiles('codex', plan.after, start).reduce((sum, file) => sum + file.bytes, 0),
    ),
  );
  const limit = Math.ceil(longest / STEP) * STEP;
  const text = plan.after.localText(SETTINGS) ?? '';
  const assignment = new RegExp(`^([ \\t]*${KEY}[ \\t]*=[ \\t]*)[\\d_]+`, 'm');
  // Only above the first table is a key a top-level one.
  const raised = assignment.test(text)
    ? text.replace(assignment, `$1${limit}`)
    : `${KEY} = ${limit}${lineEndOf(text)}${text}`;
  plan.notes.push(
    `The new text would pass Codex's limit of ${formatNumber(byteLimitOf('codex', plan.before, '') ?? 0)} bytes, so ${code(SETTINGS)} raises it to ${formatNumber(limit)}. Codex obeys that once the project is trusted.`,
  );
  plan.add({ path: SETTINGS, text: raised });
}

function cutFiles(snapshot: Snapshot, start: string): string[] {
  return budgetedFiles('codex', snapshot, start).flatMap((file) =>
    file.cutAtLine !== undefined || file.miss ? file.path : [],
  );
}
