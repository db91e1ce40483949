import { setTimeout as sleep } from 'node:timers/promises';
import * as z from 'zod';
import { code } from '../../model/prose.ts';
import { messageOf, UserError } from '../../model/user-error.ts';

const MOST_ATTEMPTS = 3;
const LONGEST_WAIT_SECONDS = 60;

/** Octokit's error. A failed connection has status 500 and no response. */
const requestError = z.object({
  status: z.number(),
  response: z.object({ headers: z.record(z.string(), z.unknown()) }).optional(),
});

type Failure =
  { kind: 'rate-limit'; waitSeconds: number } | { kind: 'server' | 'permission' | 'gone' | 'other' };

/**
 * Runs `work` again after a server error or a short rate limit. A failed create may still have happened,
 * so `work` must look before it creates.
 */
export async function withRetries<Result>(work: () => Promise<Result>): Promise<Result> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await work();
    } catch (error) {
      const failure = classify(error);
      const wait =
        failure.kind === 'rate-limit' ? failure.waitSeconds : failure.kind === 'server' ? attempt : Infinity;
      if (attempt === MOST_ATTEMPTS || wait > LONGEST_WAIT_SECONDS) throw error;
      await sleep(wait * 1000);
    }
  }
}

export function isPermissionError(error: unknown): boolean {
  return classify(error).kind === 'permission';
}

/** Why a request failed, and what to do. `permission` is the one that the request needs. */
export function explainFailure(error: unknown, permission: string): UserError {
  if (error instanceof UserError) return error;
  const failure = classify(error);
  const reply = code(messageOf(error).slice(0, 200));
  switch (failure.kind) {
    case 'rate-limit':
      return new UserError("GitHub's rate limit was reached.", 'Run the job again later.');
    case 'permission':
      return new UserError(`GitHub refused the token: ${reply}.`, `Give the job ${code(permission)}.`);
    case 'gone':
      return new UserError('Issues are switched off in this repository.', 'Switch them on in its settings.');
    case 'server':
      return new UserError(`GitHub did not answer properly: ${reply}.`, 'Run the job again later.');
    case 'other':
      return new UserError(
        `GitHub answered ${reply}.`,
        'Check the input `github-token`, and run the job again.',
      );
  }
}

function classify(error: unknown): Failure {
  if (error instanceof Error && error.name === 'TimeoutError') return { kind: 'server' };
  const { status = 0, response } = requestError.safeParse(error).data ?? {};
  if (status >= 500) return { kind: 'server' };
  if (status === 410) return { kind: 'gone' };
  if (status !== 403 && status !== 429) return { kind: 'other' };

  // A rate limit can answer 403 too; only the headers or the wording tell it from a missing permission.
  const headers = response?.headers ?? {};
  const retryAfter = Number(headers['retry-after']);
  if (retryAfter >= 0) return { kind: 'rate-limit', waitSeconds: retryAfter };
  if (headers['x-ratelimit-remaining'] === '0') {
    const untilReset = Number(headers['x-ratelimit-reset']) - Date.now() / 1000;
    return { kind: 'rate-limit', waitSeconds: Number.isNaN(untilReset) ? 60 : Math.max(untilReset, 0) + 1 };
  }
  const isLimited = status === 429 || /rate limit/i.test(messageOf(error));
  return isLimited ? { kind: 'rate-limit', waitSeconds: 60 } : { kind: 'permission' };
}
