import { planEdits } from '../../lint/fix.ts';
import { lintProject } from '../../lint/index.ts';
import { count, list } from '../../model/prose.ts';
import { compareWith } from '../../project/comparison.ts';
import { loadProject } from '../../project/project.ts';
import { plain } from '../../render/plain.ts';
import { openRepository, type Repository } from '../../repo/repository.ts';
import { applyChanges } from '../../scaffold/apply.ts';
import { syncRepository } from '../../scaffold/sync.ts';
import { tell } from '../terminal.ts';

/** One fix can call for another: a corrected path outdates the policy. */
const MOST_ROUNDS = 5;

/** Makes the safe fixes, and tells what it did. */
export async function fixRepository(directory: string, base: string | undefined): Promise<void> {
  const told = new Set<string>();
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const news = (await fixOnce(openRepository(directory), base)).filter((line) => !told.has(line));
    if (news.length === 0) break;
    for (const line of news) {
      told.add(line);
      tell(plain(line));
    }
  }
  if (told.size === 0) tell('Nothing to fix.');
}

async function fixOnce(repository: Repository, base: string | undefined): Promise<string[]> {
  const project = loadProject(repository);
  const { findings } = await lintProject(project, {
    comparison: base === undefined ? undefined : compareWith(project, base),
  });
  const { changes, fixed, unwritable } = planEdits(repository.snapshot, findings);
  const refusals = unwritable.map(
    (file) => `Left ${file} alone, since writing it would garble it. Save it as UTF-8.`,
  );
  if (changes.length > 0) {
    applyChanges(repository.root, changes);
    return [
      ...fixed.map(({ file, line, from, to }) => `Fixed ${file}:${line}: ${from} → ${to}`),
      ...refusals,
    ];
  }
  if (!findings.some(({ fix }) => fix === 'sync')) return refusals;
  const plan = syncRepository(repository);
  const files = plan.changes.map(({ path }) => path);
  if (files.length === 0) return refusals;
  return [
    `Ran sync, which wrote ${count(files.length, 'file')}: ${list(files, { most: 5 })}.`,
    ...plan.notes,
    ...refusals,
  ];
}
