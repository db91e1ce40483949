import type { Check } from '../check.ts';
import { weakenedBoundaries } from './weakening/boundaries.ts';
import { changedConfig } from './weakening/config.ts';
import { changedMachinery } from './weakening/machinery.ts';

export const ruleWeakened: Check = {
  id: 'rule-weakened',
  summary: 'A change removes or narrows a boundary, or alters what enforces and judges it.',
  run: (project, comparison) =>
    comparison
      ? [weakenedBoundaries, changedMachinery, changedConfig].flatMap((find) => find(project, comparison))
      : [],
};
