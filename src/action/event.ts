import { context } from '@actions/github';
import * as z from 'zod';
import { code } from '../model/prose.ts';
import { UserError } from '../model/user-error.ts';

const branch = z.object({ ref: z.string().optional(), sha: z.string().optional() });

/** The parts of a webhook payload that the Action reads. */
const payloadSchema = z.object({
  pull_request: z
    .object({
      number: z.int(),
      base: branch,
      head: branch.extend({ repo: z.object({ full_name: z.string().optional() }).nullish() }),
      labels: z.array(z.object({ name: z.string() })).default([]),
    })
    .optional(),
  merge_group: z.object({ base_sha: z.string(), head_ref: z.string().optional() }).optional(),
  ref: z.string().optional(),
  before: z.string().optional(),
  repository: z.object({ default_branch: z.string().optional() }).optional(),
});

/** What started the run. */
export interface Trigger extends z.output<typeof payloadSchema> {
  name: string;
}

export function readTrigger(): Trigger {
  const name = context.eventName;
  if (name === 'pull_request_target') {
    throw new UserError(
      'agents-init does not run on `pull_request_target`. That event checks out the default branch, so the ' +
        "check would pass without having seen the pull request; and checking out a fork's code there hands it a write token.",
      'Use `pull_request`. Pull requests from forks then get annotations, the summary and the verdict, and lose only the comment.',
    );
  }
  const payload = payloadSchema.safeParse(context.payload);
  if (payload.success) return { name, ...payload.data };
  throw new UserError(
    `The ${code(name)} event lacks a usable ${code(payload.error.issues[0]?.path.join('.') ?? '')}.`,
    'If the run is local, compare its event file with one from GitHub.',
  );
}

/** The head's repository is null once the fork has been deleted. */
export function isFromFork({ pull_request: pullRequest }: Trigger): boolean {
  return pullRequest?.head.repo?.full_name !== `${context.repo.owner}/${context.repo.repo}`;
}

/** A schedule names no branch, and always runs on the default one. */
export function isOnAnotherBranch({ ref, repository, pull_request, merge_group }: Trigger): boolean {
  if (pull_request ?? merge_group) return true;
  const defaultBranch = repository?.default_branch;
  if (ref === undefined || defaultBranch === undefined) return false;
  return ref.replace(/^refs\/heads\//, '') !== defaultBranch;
}
