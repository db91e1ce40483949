import { groupBy } from '../../../model/group-by.ts';
import { code } from '../../../model/prose.ts';
import type { Project } from '../../project.ts';
import { lockfilePaths, secretPaths, vendoredPaths } from '../paths/index.ts';
import { filesCovered } from '../patterns.ts';
import { sample } from '../scope.ts';
import type { Proposal, Topic } from '../types.ts';
import { proposeDestructive } from './destructive.ts';
import { proposeGenerated } from './generated.ts';
import { proposeMigrations } from './migrations.ts';
import { NOTES } from './notes.ts';
import { proposeOwners } from './owners.ts';
import { pathProposal } from './path-proposal.ts';
import { proposeWorkflow } from './workflow.ts';

const MOST_PROPOSALS = 14;

/** A usual rule must not contradict what the team has written on its subject, whatever that says. */
const ALREADY_DISCUSSED: Partial<Record<Topic, RegExp>> = {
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

function proposeSecrets(project: Project): Proposal[] {
  const notes = NOTES[project.config.language];
  return secretPaths(project.snapshot).map((group) => {
    const proposal = pathProposal(project, [group], ['read', 'commit'], {
      topic: 'secrets',
      tier: 'never',
      instead: notes.askForValue,
      why: notes.holdsCredentials,
    });
    // It is either a leak or shared on purpose, and only a person knows which.
    const committed = firstCommitted(project, filesCovered(project.snapshot, group.paths, group.except));
    return committed
      ? {
          ...proposal,
          confident: false,
          evidence: `${proposal.evidence}, but ${code(committed)} is committed`,
        }
      : proposal;
  });
}

function firstCommitted({ git, commit = 'HEAD' }: Project, files: readonly string[]): string | undefined {
  if (files.length === 0) return undefined;
  const listing = git?.ask([
    '--literal-pathspecs',
    'ls-tree',
    '-z',
    '--name-only',
    commit,
    '--',
    ...sample(files),
  ]);
  return listing?.split('\0').find((file) => file !== '');
}

function proposeVendored(project: Project): Proposal[] {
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
function proposeLockfiles(project: Project): Proposal[] {
  const instead = NOTES[project.config.language].usePackageManager;
  return lockfilePaths(project.snapshot).map((group) => ({
    ...pathProposal(project, [group], ['edit'], { topic: 'lockfiles', tier: 'never', instead }),
    confident: false,
  }));
}
