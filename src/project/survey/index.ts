import type { Project } from '../project.ts';
import { childDirectories } from './children.ts';
import { rootCommands } from './commands/index.ts';
import { defaultBranchOf } from './default-branch.ts';
import { proposeRules } from './proposals/index.ts';
import type { Survey } from './types.ts';

/** Reads files and history. It runs nothing of the repository's, and a file that it cannot parse tells it nothing. */
export function surveyRepository(project: Project): Survey {
  const defaultBranch = project.config.baseBranch ?? defaultBranchOf(project.git);
  const proposals = proposeRules(project, defaultBranch);
  return {
    defaultBranch,
    commands: rootCommands(project.snapshot),
    proposals,
    childDirectories: childDirectories(project.snapshot, proposals),
  };
}
