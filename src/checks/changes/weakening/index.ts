import type { Problem } from '../../../model/finding.ts';
import type { Comparison } from '../../../project/comparison.ts';
import type { Project } from '../../../project/project.ts';
import { weakenedBoundaries } from './boundaries.ts';
import { changedConfig } from './config.ts';
import { changedMachinery } from './machinery.ts';

export function weakenings(project: Project, comparison: Comparison): Problem[] {
  return [weakenedBoundaries, changedMachinery, changedConfig].flatMap((find) => find(project, comparison));
}
