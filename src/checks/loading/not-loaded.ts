import type { Check } from '../check.ts';
import { deadGlobs } from './not-loaded/dead-globs.ts';
import { distantBoundaries } from './not-loaded/distant-boundaries.ts';
import { faultyImports } from './not-loaded/faulty-imports.ts';
import { hiddenFiles } from './not-loaded/hidden-files.ts';
import { wrongNames } from './not-loaded/wrong-names.ts';

export const notLoaded: Check = {
  id: 'not-loaded',
  summary: 'Instructions that an agent is never sent, or is sent too late.',
  run: (project, comparison) =>
    [hiddenFiles, wrongNames, faultyImports, deadGlobs, distantBoundaries].flatMap((find) =>
      find(project, comparison),
    ),
};
