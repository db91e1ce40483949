import { code } from '../model/prose.ts';
import { findCommit } from '../repo/changes.ts';
import type { Git } from '../repo/git.ts';
import type { Repository } from '../repo/repository.ts';
import type { Trigger } from './event.ts';

/** What to compare with, or a sentence on why every finding is reported. */
export type Base = { ref: string } | { remark: string };

const EVERYTHING =
  'so every finding is reported, old ones too, and the change is not held against the rules.';

export function findBase({ git, gitFailure }: Repository, trigger: Trigger): Base {
  if (gitFailure) return { remark: `git cannot be used here, ${EVERYTHING} The cause: ${code(gitFailure)}` };
  if (!git) {
    return {
      remark: `The checkout is not a git repository, ${EVERYTHING} Install git before \`actions/checkout\` runs.`,
    };
  }
  const candidates = candidatesFor(git, trigger);
  if (!candidates)
    return { remark: `A ${code(trigger.name)} run has no base to compare with, ${EVERYTHING}` };
  const ref = candidates.find((candidate) => candidate !== undefined && sharesHistory(git, candidate));
  if (ref !== undefined) return { ref };
  return {
    remark: `The base commit is not in this checkout, ${EVERYTHING} Give \`actions/checkout\` \`fetch-depth: 0\`.`,
  };
}

/** Best first. Undefined when the event is not about a change. */
function candidatesFor(git: Git, trigger: Trigger): (string | undefined)[] | undefined {
  const { pull_request: pullRequest, merge_group: mergeGroup, repository } = trigger;
  if (pullRequest) {
    const { base, head } = pullRequest;
    // The test merge's first parent is the base as it is now; the payload's commit can trail it.
    return isTestMergeOf(git, head.sha) ? ['HEAD^1'] : [remoteBranch(base.ref), base.sha];
  }
  if (mergeGroup) return [mergeGroup.base_sha];
  if (trigger.name !== 'push') return undefined;
  const defaultBranch = repository?.default_branch;
  if (trigger.ref === `refs/heads/${defaultBranch ?? ''}`)
    return isCommitId(trigger.before) ? [trigger.before] : undefined;
  // Held against its own last push, a branch could not correct the migration that it has just added.
  return [remoteBranch(defaultBranch), trigger.before];
}

/** Whether the checkout is GitHub's merge of a pull request's last commit, `head`, into its base. */
export function isTestMergeOf(git: Git, head: string | undefined): head is string {
  return head !== undefined && findCommit(git, 'HEAD^2') === head;
}

function remoteBranch(name: string | undefined): string | undefined {
  return name && `refs/remotes/origin/${name}`;
}

/** A push that creates a branch has zeros for its earlier commit. */
function isCommitId(id: string | undefined): boolean {
  return /[^0]/.test(id ?? '');
}

function sharesHistory(git: Git, ref: string): boolean {
  const commit = findCommit(git, ref);
  return commit !== undefined && git.ask(['merge-base', commit, 'HEAD']) !== undefined;
}
