import type { Client } from './client.ts';
import { isPermissionError } from './failures.ts';

/** The author of whatever the job's own token writes. */
export const JOB_LOGIN = 'github-actions[bot]';

/** A comment or an issue. */
interface Post {
  body?: string | null | undefined;
  user: { login: string; type: string } | null;
}

/** The post that an earlier run wrote. Anyone can type the marker, so the author has to be this token too. */
export async function findOwn<Found extends Post>(
  client: Client,
  posts: readonly Found[],
  marker: string,
): Promise<Found | undefined> {
  const marked = posts.filter(({ body }) => body?.startsWith(`<!-- ${marker} -->`));
  const byJob = marked.find(({ user }) => user?.login === JOB_LOGIN);
  if (byJob || marked.length === 0) return byJob;
  const login = await personalLogin(client);
  return marked.find(({ user }) => (login === undefined ? user?.type === 'Bot' : user?.login === login));
}

/** Undefined for the token of a job or an app, which may not ask who it is. */
async function personalLogin({ octokit }: Client): Promise<string | undefined> {
  try {
    return (await octokit.rest.users.getAuthenticated()).data.login;
  } catch (error) {
    if (isPermissionError(error)) return undefined;
    throw error;
  }
}
