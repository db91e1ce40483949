import { code } from '../../../model/prose.ts';
import type { CommandRestriction } from '../../../model/rule.ts';
import type { Project } from '../../project.ts';
import { lastYearOfCommits } from '../../replay.ts';
import type { Proposal } from '../types.ts';
import { NOTES } from './notes.ts';

const RECENT_COMMITS = 50;
const FEWEST_COMMITS = 10;
const NEARLY_ALL = 0.9;
const FROM_PULL_REQUEST = /\([#!]\d+\)$|^Merge pull request #\d+|^Merged PR \d+|^Merge branch '.+' into '/;
const HOOK_SETTINGS = [
  '.husky',
  '.pre-commit-config.yaml',
  'lefthook.yml',
  '.lefthook.yml',
  '.githooks',
  '.overcommit.yml',
];

const USUAL = 'a usual rule; nothing in the repository shows whether the team wants it';

/** Rules about git and dependencies. Only history can make one of them well supported. */
export function proposeWorkflow(project: Project, defaultBranch: string | undefined): Proposal[] {
  const notes = NOTES[project.config.language];
  const hooks = HOOK_SETTINGS.find((path) => project.snapshot.exists(path));
  const stock = { tier: 'never', evidence: USUAL, matchedFiles: 0, confident: false } as const;
  const proposals: (Proposal | false)[] = [
    { ...stock, topic: 'dependencies', tier: 'ask', restriction: { type: 'dependency' } },
    {
      ...stock,
      topic: 'force-push',
      restriction: run('git push --force'),
      instead: notes.addCommit,
      why: notes.othersWork,
    },
    defaultBranch !== undefined && {
      ...stock,
      topic: 'default-branch',
      restriction: run('git push', [defaultBranch]),
      instead: notes.openPullRequest,
      ...pullRequestHabit(project),
    },
    hooks !== undefined && {
      ...stock,
      topic: 'skip-hooks',
      restriction: run('git commit --no-verify'),
      instead: notes.fixHook,
      evidence: `${code(hooks)} sets up git hooks`,
    },
  ];
  return proposals.filter((proposal) => proposal !== false);
}

function run(command: string, branches: string[] = []): CommandRestriction {
  return { type: 'command', commands: [command], except: [], branches };
}

function pullRequestHabit(project: Project): Pick<Proposal, 'evidence' | 'confident'> | undefined {
  const recent = lastYearOfCommits(project).slice(0, RECENT_COMMITS);
  if (recent.length < FEWEST_COMMITS) return undefined;
  const merged = recent.filter(({ subject }) => FROM_PULL_REQUEST.test(subject)).length;
  return {
    evidence: `${merged} of the last ${recent.length} commits came from a pull request`,
    confident: merged >= recent.length * NEARLY_ALL,
  };
}
