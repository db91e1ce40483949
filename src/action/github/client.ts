import { context, getOctokit } from '@actions/github';
import { UserError } from '../../model/user-error.ts';

const REQUEST_TIMEOUT_MS = 30_000;

/** GitHub refuses a longer comment or issue. */
const MOST_BODY_CHARACTERS = 65_536;

export interface Client {
  octokit: ReturnType<typeof getOctokit>;
  repo: { owner: string; repo: string };
}

/** For the repository of this run, at `GITHUB_API_URL`. */
export function connect(token: string): Client {
  if (token === '')
    throw new UserError('The input `github-token` is empty.', "Leave it out to use the job's token.");
  const octokit = getOctokit(token);
  octokit.hook.before('request', (options) => {
    options.request = { ...options.request, signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS) };
  });
  return { octokit, repo: context.repo };
}

export function fitsBody(text: string): boolean {
  return text.length <= MOST_BODY_CHARACTERS;
}
