import { backedRepo, breakRule } from '../../support/backed-repo.ts';
import { pushToPullRequest, runAction, warningsOf } from '../../support/github/runner.ts';
import { JOB, startGitHub } from '../../support/github/stand-in.ts';

const MARKED = '<!-- agents-init: review -->\n\nAn earlier verdict';

let repo, event;

beforeAll(() => {
  repo = backedRepo();
  event = pushToPullRequest(repo, () => breakRule(repo));
});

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
  ['a person', JOB, 'outsider', MARKED],
  ['a person, against a personal token', 'release-user', 'outsider', MARKED],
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
  github.addComment('outsider', MARKED);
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
