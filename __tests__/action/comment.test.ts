import { backedRepo, breakRule } from '../support/backed-repo.ts';
import { pushToPullRequest, runAction } from '../support/github/runner.ts';
import { JOB, startGitHub } from '../support/github/stand-in.ts';

const MARKED = '<!-- agents-init: review -->\n\nAn earlier verdict';

let repo, event;

beforeAll(() => {
  repo = backedRepo();
  event = pushToPullRequest(repo, () => breakRule(repo));
});

const warningsOf = ({ annotations }) =>
  annotations.filter(({ command }) => command === 'warning').map(({ message }) => message);
const verdictsIn = ({ comments }) => comments.filter(({ body }) => body.includes('1 new error'));

test('our comment is found on the last of several pages, under an Enterprise prefix', async () => {
  const github = await startGitHub({}, '/api/v3');
  for (let index = 0; index < 250; index++) github.addComment('someone', 'Looks good');
  const own = github.addComment(JOB, MARKED);
  await runAction(repo, github, event);
  expect(verdictsIn(github)).toEqual([own]);
  expect(github.exchanges.map(({ method }) => method)).toEqual(['GET', 'GET', 'GET', 'PATCH']);
});

test.each([
  ['a person', JOB, 'mallory', MARKED],
  ['a person, against a personal token', 'release-user', 'mallory', MARKED],
  ['another bot, against a personal token', 'release-user', 'other[bot]', MARKED],
  ['another workflow that quotes it', JOB, JOB, `You wrote:\n${MARKED}`],
])('the marker in a comment by %s is not ours', async (_name, login, author, body) => {
  const github = await startGitHub({ login });
  github.addComment(author, body);
  await runAction(repo, github, event);
  expect(github.comments).toMatchObject([
    { body },
    { author: login, body: expect.stringContaining('1 new error') },
  ]);
});

test.each(['release-user', 'our-app[bot]'])('the token of %s finds its own comment again', async (login) => {
  const github = await startGitHub({ login });
  github.addComment('mallory', MARKED);
  const own = github.addComment(login, MARKED);
  await runAction(repo, github, event);
  expect(verdictsIn(github)).toEqual([own]);
});

test("a fork's read-only token loses only the comment", async () => {
  const github = await startGitHub({ readOnly: true });
  const pull_request = {
    ...event.payload.pull_request,
    head: { ...event.payload.pull_request.head, repo: { full_name: 'visitor/logistics' } },
  };
  const run = await runAction(repo, github, { ...event, payload: { pull_request } });
  expect(run).toMatchObject({
    status: 1,
    annotations: [{ command: 'error' }],
    summary: expect.stringContaining('1 new error'),
    log: expect.stringContaining('from a fork'),
  });
  expect(github.writes).toHaveLength(1);
});

test('Dependabot gets a comment where the workflow raises its rights, and the name of the right where not', async () => {
  const dependabot = { GITHUB_ACTOR: 'dependabot[bot]' };
  const github = await startGitHub({ readOnly: true });
  expect(warningsOf(await runAction(repo, github, event, {}, dependabot))).toEqual([
    expect.stringContaining('`pull-requests: write`'),
  ]);
  await runAction(repo, Object.assign(github, { readOnly: false }), event, {}, dependabot);
  expect(verdictsIn(github)).toHaveLength(1);
});

test.each([
  ['a 502 after the comment was stored', { method: 'POST', status: 502, afterWork: true }, 1],
  ['a dropped connection after the comment was stored', { method: 'POST', hangUp: true, afterWork: true }, 1],
  ['a 500 before it was stored', { method: 'POST', status: 500 }, 2],
  ['a 503 for the listing', { method: 'GET', status: 503 }, 1],
  ['a 403 with retry-after', { method: 'POST', status: 403, headers: { 'retry-after': '1' } }, 2],
  ['a 429 with retry-after', { method: 'POST', status: 429, headers: { 'retry-after': '1' } }, 2],
  [
    'a used-up limit that has just reset',
    { method: 'POST', status: 403, headers: { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': '1' } },
    2,
  ],
])('%s ends with exactly one comment', async (_name, fault, writes) => {
  const github = await startGitHub({ faults: [{ ...fault }] });
  const run = await runAction(repo, github, event);
  expect([run.status, warningsOf(run), github.comments.length, github.writes.length]).toEqual([
    1,
    [],
    1,
    writes,
  ]);
  const failed = github.exchanges.findIndex(({ method }) => method === fault.method);
  expect(github.exchanges[failed + 1].time - github.exchanges[failed].time).toBeGreaterThan(900);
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
  const github = await startGitHub({ faults: [{ method: 'GET', times: 9, ...fault }] });
  const run = await runAction(repo, github, event, { 'fail-on': 'never', ...inputs });
  expect([run.status, warningsOf(run), github.exchanges.length]).toEqual([
    0,
    [expect.stringMatching(cause)],
    requests,
  ]);
});
