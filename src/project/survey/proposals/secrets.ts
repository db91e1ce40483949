import { code } from '../../../model/prose.ts';
import { filesCovered } from '../../covered-files.ts';
import type { Project } from '../../project.ts';
import { secretPaths } from '../paths/secrets.ts';
import { sample } from '../scope.ts';
import type { Proposal } from '../types.ts';
import { NOTES } from './notes.ts';
import { pathProposal } from './path-proposal.ts';

export function proposeSecrets(project: Project): Proposal[] {
  const notes = NOTES[project.config.language];
  return secretPaths(project.snapshot).map((group) => {
    const proposal = pathProposal(project, [group], ['read', 'commit'], {
      topic: 'secrets',
      tier: 'never',
      instead: notes.askForValue,
      why: notes.holdsCredentials,
    });
    const committed = firstCommitted(project, filesCovered(project.snapshot, group.paths, group.except));
    if (!committed) return proposal;
    // It is either a leak or shared on purpose, and only a person knows which.
    const evidence = `${proposal.evidence}, but ${code(committed)} is committed`;
    return { ...proposal, confident: false, evidence };
  });
}

function firstCommitted({ git, commit = 'HEAD' }: Project, files: readonly string[]): string | undefined {
  if (files.length === 0) return undefined;
  const listTree = ['--literal-pathspecs', 'ls-tree', '-z', '--name-only', commit];
  const listing = git?.ask([...listTree, '--', ...sample(files)]);
  return listing?.split('\0').find((file) => file !== '');
}
