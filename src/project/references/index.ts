import { History } from '../../repo/history.ts';
import type { Comparison } from '../comparison.ts';
import type { Project } from '../project.ts';
import { ReferringFile } from './referring-file.ts';
import { findStaleCommands } from './commands/index.ts';
import { findStalePaths } from './paths/index.ts';
import type { StaleReference } from './stale-reference.ts';

export type * from './stale-reference.ts';

const found = new WeakMap<Project | Comparison, StaleReference[]>();

/** The paths and commands in the instruction files that lead nowhere, each with its evidence. */
export function staleReferences(project: Project, comparison?: Comparison): readonly StaleReference[] {
  const references = found.get(comparison ?? project) ?? findAll(project, comparison);
  found.set(comparison ?? project, references);
  return references;
}

function findAll(project: Project, comparison: Comparison | undefined): StaleReference[] {
  const underReview = comparison && { before: comparison.base.commit ?? 'HEAD', changes: comparison.changes };
  const history = new History(project, underReview);
  const files = project.files.map((file) => new ReferringFile(file, project.snapshot));
  return [findStalePaths, findStaleCommands].flatMap<StaleReference>((find) =>
    find(files, project.snapshot, history),
  );
}
