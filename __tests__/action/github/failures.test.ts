import { backedRepo, breakRule } from '../../support/backed-repo.ts';
import { pushToPullRequest, runAction, warningsOf } from '../../support/github/runner.ts';
import { startGitHub, type Fault } from '../../support/github/stand-in.ts';

let repo, event;

beforeAll(() => {
  repo = backedRepo();
  event = pushToPullRequest(repo, () => breakRule(repo));
});

async function runAgainst(fault: Fault, inputs = {}) {
  const github = await startGitHub({ faults: [{ ...fault }] });
  const env = { NODE_OPTIONS: `--import=${new URL('skip-waits.js', import.meta.url)}` };
  const run = await runAction(repo, github, event, inputs, env);
  const secondsWaited = [...run.log.matchAll(/^Waited (.+) s$/gm)].map((match) => Number(match[1]));
  return { github, outcome: { status: run.status, warnings: warningsOf(run), secondsWaited } };
}

test.each([
  ['a 502 after the comment was stored', { method: 'POST', status: 502, afterWork: true }, 1, 1],
  [
    'a dropped connection after the comment was stored',
    { method: 'POST', hangUp: true, afterWork: true },
    1,
    1,
  ],
  ['a 500 before it was stored', { method: 'POST', status: 500 }, 1, 2],
  ['a 503 for the listing', { method: 'GET', status: 503 }, 1, 1],
  ['a 403 with retry-after', { method: 'POST', status: 403, headers: { 'retry-after': '7' } }, 7, 2],
  ['a 429 with retry-after', { method: 'POST', status: 429, headers: { 'retry-after': '7' } }, 7, 2],
  [
    'a used-up limit that has just reset',
    { method: 'POST', status: 403, headers: { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': '1' } },
    1,
    2,
  ],
])('%s is waited out, and ends with exactly one comment', async (_name, fault, seconds, writes) => {
  const { github, outcome } = await runAgainst(fault);
  expect(outcome).toEqual({ status: 1, warnings: [], secondsWaited: [seconds] });
  expect([github.comments.length, github.writes.length]).toEqual([1, writes]);
});

const IN_AN_HOUR = String(Math.floor(Date.now() / 1000) + 3600);

test.each([
  [
    'a rate limit that lasts',
    { status: 403, headers: { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': IN_AN_HOUR } },
    {},
    /rate limit/,
    1,
  ],
  [
    'a missing permission',
    { status: 403, headers: { 'x-ratelimit-remaining': '990' } },
    {},
    /pull-requests: write/,
    1,
  ],
  ['an outage', { status: 500 }, {}, /did not answer/, 3],
  ['a wrong token', { times: 0 }, { 'github-token': 'wrong' }, /Bad credentials/, 1],
  ['no token', { times: 0 }, { 'github-token': '' }, /`github-token` is empty/, 0],
])('%s is named, and a passing verdict stands', async (_name, fault, inputs, cause, requests) => {
  const { github, outcome } = await runAgainst(
    { method: 'GET', times: 9, ...fault },
    { 'fail-on': 'never', ...inputs },
  );
  expect(outcome).toMatchObject({ status: 0, warnings: [expect.stringMatching(cause)] });
  expect(github.exchanges).toHaveLength(requests);
});
