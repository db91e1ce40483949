import type { Project } from '../../project.ts';
import type { Proposal, ProposalTopic } from '../types.ts';
import { proposeLockfiles, proposeVendored } from './dependencies.ts';
import { proposeDestructive } from './destructive.ts';
import { proposeGenerated } from './generated.ts';
import { proposeMigrations } from './migrations.ts';
import { proposeOwners } from './owners.ts';
import { proposeSecrets } from './secrets.ts';
import { proposeWorkflow } from './workflow.ts';

const MOST_PROPOSALS = 14;

/** A usual rule must not contradict what the team has written on its subject, whatever that says. */
const ALREADY_DISCUSSED: Partial<Record<ProposalTopic, RegExp>> = {
  'force-push': /force[ -]push|push\b.* (--force|-f\b)|强制推送|強制推送|強制プッシュ/i,
  'skip-hooks': /--no-verify/,
  lockfiles: /lock[ -]?files?\b|锁文件|鎖定檔|ロックファイル/i,
};

export function proposeRules(project: Project, defaultBranch: string | undefined): Proposal[] {
  const proposals = [
    ...proposeMigrations(project),
    ...proposeSecrets(project),
    ...proposeGenerated(project),
    ...proposeDestructive(project),
    ...proposeOwners(project),
    ...proposeVendored(project),
    ...proposeWorkflow(project, defaultBranch),
    ...proposeLockfiles(project),
  ];
  const isDiscussed = ({ topic }: Proposal) =>
    project.files.some(({ text }) => ALREADY_DISCUSSED[topic]?.test(text));
  return proposals
    .sort((a, b) => Number(b.confident) - Number(a.confident))
    .slice(0, MOST_PROPOSALS)
    .filter((proposal) => !isDiscussed(proposal));
}
