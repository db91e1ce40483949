import { findOwn, JOB_LOGIN } from './authorship.ts';
import type { Client } from './client.ts';
import { withRetries } from './failures.ts';

export const ISSUE_MARKER = 'agents-init: report';

const TITLE = 'Stale agent instructions';

/** A busy repository has more issues than a token has requests. */
const MOST_PAGES = 10;

interface Issue {
  body: string;
  state: string;
}

/**
 * Keeps the repository's one issue up to date, and returns its address.
 * `decide` is given the issue as it is, and may decline to write.
 */
export function keepIssue(
  client: Client,
  decide: (issue: Issue | undefined) => { body: string; state: 'open' | 'closed' } | undefined,
): Promise<string | undefined> {
  const { octokit, repo } = client;
  return withRetries(async () => {
    // The job's token is the usual author, and asking by author reads one page however busy the repository is.
    const own = (await findIssue(client, { creator: JOB_LOGIN })) ?? (await findIssue(client, {}));
    const wanted = decide(own && { body: own.body ?? '', state: own.state });
    if (!wanted) return own?.html_url;
    const written = own
      ? octokit.rest.issues.update({ ...repo, issue_number: own.number, ...wanted })
      : octokit.rest.issues.create({ ...repo, title: TITLE, body: wanted.body });
    return (await written).data.html_url;
  });
}

async function findIssue(client: Client, filter: { creator?: string }) {
  const { octokit, repo } = client;
  const query = { ...repo, ...filter, state: 'all', sort: 'updated', per_page: 100 } as const;
  let pages = 0;
  for await (const { data } of octokit.paginate.iterator(octokit.rest.issues.listForRepo, query)) {
    // The listing holds pull requests too.
    const issues = data.filter((issue) => !issue.pull_request);
    const own = await findOwn(client, issues, ISSUE_MARKER);
    if (own || ++pages === MOST_PAGES) return own;
  }
  return undefined;
}
