import { budgetedFiles, byteLimitOf, bytesOf, pastByteLimit } from '../../agents/loading/index.ts';
import { code, formatNumber } from '../../model/prose.ts';
import { parentOf } from '../../model/repo-path.ts';
import type { Project } from '../../project/project.ts';
import type { Snapshot } from '../../repo/snapshot.ts';
import { lineEndOf } from '../../repo/text.ts';
import type { Plan } from '../plan.ts';

const SETTINGS = '.codex/config.toml';
const KEY = 'project_doc_max_bytes';
const ASSIGNMENT = new RegExp(`^([ \\t]*${KEY}[ \\t]*=[ \\t]*)[\\d_]+`, 'm');
const TABLE_HEADER = /^[ \t]*\[/m;
const STEP = 8192;

/** Raises Codex's limit when the planned text would push a file over it that now arrives whole. */
export function planByteLimit(plan: Plan, { files }: Project, children: readonly string[]): void {
  const starts = [...new Set(['', ...files.map(({ path }) => parentOf(path)), ...children])];
  const cutAlready = new Set(starts.flatMap((start) => cutFiles(plan.before, start)));
  if (starts.every((start) => cutFiles(plan.after, start).every((path) => cutAlready.has(path)))) return;

  const bytesFrom = (start: string) => bytesOf(budgetedFiles('codex', plan.after, start));
  const limit = Math.ceil(Math.max(...starts.map(bytesFrom)) / STEP) * STEP;
  const oldLimit = byteLimitOf('codex', plan.before, '') ?? 0;
  plan.notes.push(
    `The new text would pass Codex's limit of ${formatNumber(oldLimit)} bytes, so ${code(SETTINGS)} raises it to ${formatNumber(limit)}. Codex obeys that once the project is trusted.`,
  );
  plan.add({ path: SETTINGS, text: withLimit(plan.after.localText(SETTINGS) ?? '', limit) });
}

/** Only above the first table is a key a top-level one. */
function withLimit(settings: string, limit: number): string {
  const at = settings.search(ASSIGNMENT);
  const isTopLevel = at >= 0 && !TABLE_HEADER.test(settings.slice(0, at));
  return isTopLevel
    ? settings.replace(ASSIGNMENT, `$1${limit}`)
    : `${KEY} = ${limit}${lineEndOf(settings)}${settings}`;
}

function cutFiles(snapshot: Snapshot, start: string): string[] {
  return pastByteLimit(budgetedFiles('codex', snapshot, start)).map(({ path }) => path);
}
