// The files that stand for other people's code.
import { groupBy } from '../../../model/group-by.ts';
import type { Project } from '../../project.ts';
import { lockfilePaths } from '../paths/lockfiles.ts';
import { vendoredPaths } from '../paths/vendored.ts';
import type { Proposal } from '../types.ts';
import { NOTES } from './notes.ts';
import { pathProposal } from './path-proposal.ts';

export function proposeVendored(project: Project): Proposal[] {
  const notes = NOTES[project.config.language];
  return [...groupBy(vendoredPaths(project.snapshot), ({ confident }) => confident).values()].map((groups) =>
    pathProposal(project, groups, ['edit'], {
      topic: 'vendored',
      tier: 'never',
      instead: notes.updateUpstream,
      why: notes.copiedCode,
    }),
  );
}

/** Teams differ on lockfiles, so a person decides. */
export function proposeLockfiles(project: Project): Proposal[] {
  const instead = NOTES[project.config.language].usePackageManager;
  return lockfilePaths(project.snapshot).map((group) => ({
    ...pathProposal(project, [group], ['edit'], { topic: 'lockfiles', tier: 'never', instead }),
    confident: false,
  }));
}
