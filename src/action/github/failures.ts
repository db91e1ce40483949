import { setTimeout as sleep } from 'node:timers/promises';
import * as z from 'zod';
import { code } from '../../model/prose.ts';
import { messageOf, UserError } from '../../model/user-error.ts';

const MOST_ATTEMPTS = 3;
const LONGEST_WAIT_SECONDS = 60;
/** What GitHub asks for when a rate limit names no time. */
const USUAL_WAIT_SECONDS = 60;
const LONGEST_QUOTE = 200;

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
      const wait = secondsToWait(classify(error), attempt);
      if (attempt === MOST_ATTEMPTS || wait > LONGEST_WAIT_SECONDS) throw error;
      await sleep(wait * 1000);
    }
  }
}

function secondsToWait(failure: Failure, attempt: number): number {
  if (failure.kind === 'rate-limit') return failure.waitSeconds;
  return failure.kind === 'server' ? attempt : Infinity;
}

export function isPermissionError(error: unknown): boolean {
  return classify(error).kind === 'permission';
}

/** Why a request failed, and what to do. `permission` is the one that the request needs. */
export function explainFailure(error: unknown, permission: string): UserError {
  if (error instanceof UserError) return error;
  const failure = classify(error);
  const reply = code(messageOf(error).slice(0, LONGEST_QUOTE));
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
  const waitSeconds = waitIn(response?.headers ?? {});
  const isLimited = waitSeconds !== undefined || status === 429 || /rate limit/i.test(messageOf(error));
  return isLimited
    ? { kind: 'rate-limit', waitSeconds: waitSeconds ?? USUAL_WAIT_SECONDS }
    : { kind: 'permission' };
}

/** In seconds. Undefined when the headers show no rate limit. */
function waitIn(headers: Record<string, unknown>): number | undefined {
  const retryAfter = Number(headers['retry-after']);
  if (retryAfter >= 0) return retryAfter;
  if (headers['x-ratelimit-remaining'] !== '0') return undefined;
  const untilReset = Number(headers['x-ratelimit-reset']) - Date.now() / 1000;
  return Number.isNaN(untilReset) ? USUAL_WAIT_SECONDS : Math.max(untilReset, 0) + 1;
}
