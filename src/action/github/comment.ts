import { findOwn } from './authorship.ts';
import type { Client } from './client.ts';
import { withRetries } from './failures.ts';

export const COMMENT_MARKER = 'agents-init: review';

/**
 * Keeps the pull request's one comment up to date, and returns its address.
 * `bodyFor` is told whether the comment exists, and may decline to write one.
 */
export function keepComment(
  client: Client,
  pullRequest: number,
  bodyFor: (exists: boolean) => string | undefined,
): Promise<string | undefined> {
  const { octokit, repo } = client;
  const { listComments, createComment, updateComment } = octokit.rest.issues;
  const thread = { ...repo, issue_number: pullRequest };
  return withRetries(async () => {
    const comments = await octokit.paginate(listComments, { ...thread, per_page: 100 });
    const own = await findOwn(client, comments, COMMENT_MARKER);
    const body = bodyFor(own !== undefined);
    if (body === undefined || body.trim() === own?.body?.trim()) return own?.html_url;
    const written = own
      ? updateComment({ ...repo, comment_id: own.id, body })
      : createComment({ ...thread, body });
    return (await written).data.html_url;
  });
}
