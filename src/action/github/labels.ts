import { context } from '@actions/github';
import type { Trigger } from '../event.ts';
import { connect } from './client.ts';
import { withRetries } from './failures.ts';

const QUEUED_PULL_REQUEST = /\/pr-(\d+)-[\da-f]+$/;

/** The labels of the pull request behind this run. A violation that was accepted there must also pass the queue and the merge. */
export async function labelsOf(trigger: Trigger, token: string): Promise<string[]> {
  if (trigger.pull_request) return trigger.pull_request.labels.map(({ name }) => name);
  const { octokit, repo } = connect(token);
  const queued = QUEUED_PULL_REQUEST.exec(trigger.merge_group?.head_ref ?? '')?.[1];
  const labels = await withRetries(async () => {
    if (queued !== undefined) {
      const query = { ...repo, issue_number: Number(queued), per_page: 100 };
      return octokit.paginate(octokit.rest.issues.listLabelsOnIssue, query);
    }
    const query = { ...repo, commit_sha: context.sha, per_page: 100 };
    const pullRequests = await octokit.paginate(
      octokit.rest.repos.listPullRequestsAssociatedWithCommit,
      query,
    );
    return pullRequests.flatMap((pullRequest) => pullRequest.labels);
  });
  return labels.map(({ name }) => name);
}
