import { BACKED_RULES, backedRepo } from '../support/backed-repo.ts';
import { REPOSITORY, SERVER_URL } from '../support/github/resources.ts';
import { runAction, SCHEDULE } from '../support/github/runner.ts';
import { JOB, startGitHub } from '../support/github/stand-in.ts';
import { activePartsOf } from '../support/inert-markdown.ts';
import { ScratchRepo } from '../support/scratch-repo.ts';

const MARKED = '<!-- agents-init: report -->\n\nAn earlier report';
const report = (repo, github) => runAction(repo, github, SCHEDULE, { mode: 'report' });

function move(repo: ScratchRepo, from: string, to: string): ScratchRepo {
  repo.git('mv', from, to);
  repo.commit('Move, as @someone asked in #12');
  return repo;
}

const staleRepo = () => move(backedRepo(), 'services/billing', 'services/invoices');

test('a clean repository gets no issue', async () => {
  const github = await startGitHub();
  expect(await report(backedRepo(), github)).toMatchObject({ status: 0, outputs: { stale: '0', url: '' } });
  expect(github.writes).toEqual([]);
});

test('one issue is opened, shows what is new, is closed when all is clean, and is reopened', async () => {
  const [repo, github] = [staleRepo(), await startGitHub()];
  const first = await report(repo, github);
  expect(first).toMatchObject({
    status: 0,
    annotations: [],
    outputs: { stale: '1', url: `${SERVER_URL}/${REPOSITORY}/issues/1` },
  });
  for (const text of [github.issues[0].body, first.summary]) {
    expect(text).toContain('services/invoices');
    expect(activePartsOf(text, `${SERVER_URL}/${REPOSITORY}/`)).toEqual([]);
  }

  await report(
    repo.write({
      'package.json': '{ "scripts": {} }\n',
      'AGENTS.md': BACKED_RULES.replace('production.', 'production. Review: 2020-01.'),
    }),
    github,
  );
  expect(github.issues).toMatchObject([
    { state: 'open', body: expect.stringMatching(/Since the last report: [1-9] new[^]*\*\*New\*\*/) },
  ]);

  repo.git('checkout', '.');
  await report(move(repo, 'services/invoices', 'services/billing'), github);
  expect(github.issues).toMatchObject([
    { state: 'closed', body: expect.not.stringContaining('services/invoices') },
  ]);
  await report(repo, github);
  expect(github.writes).toHaveLength(3);

  await report(move(repo, 'services/billing', 'services/charges'), github);
  expect(github.issues).toMatchObject([{ state: 'open', body: expect.stringContaining('services/charges') }]);
});

test('an issue that someone closed stays closed until there is something new', async () => {
  const [repo, github] = [staleRepo(), await startGitHub()];
  await report(repo, github);
  github.issues[0].state = 'closed';
  await report(repo, github);
  expect(github.issues).toMatchObject([{ state: 'closed' }]);
  await report(move(repo, 'db/migrations', 'db/schema'), github);
  expect(github.issues).toMatchObject([{ state: 'open' }]);
});

test.each([
  [JOB, 5000],
  ['release-user', 250],
])('the issue of %s is found behind %i others, a forged marker and a pull request', async (login, others) => {
  const github = await startGitHub({ login });
  const own = github.addIssue(login, { body: MARKED });
  for (let index = 0; index < others; index++) github.addIssue('someone');
  github.addIssue('outsider', { body: MARKED });
  github.addIssue(login, { body: MARKED, isPullRequest: true });
  await report(staleRepo(), github);
  expect(github.issues.filter(({ body }) => body.includes('services/invoices'))).toEqual([own]);
});

test('a server error after the issue was stored makes no second one', async () => {
  const github = await startGitHub({ faults: [{ method: 'POST', status: 502, afterWork: true }] });
  expect(await report(staleRepo(), github)).toMatchObject({ status: 0 });
  expect(github.issues).toHaveLength(1);
});

test('a long report is cut to fit the issue', async () => {
  const rules = Array.from(
    { length: 400 },
    (_, index) => `- Never run \`deploy-${'stage-'.repeat(20)}${index}\`. Review: 2020-01.\n`,
  );
  const github = await startGitHub();
  const run = await report(backedRepo({ 'AGENTS.md': BACKED_RULES + rules.join('') }), github);
  expect([run.status, github.issues.length, run.summary.length > 65_536]).toEqual([0, 1, true]);
});

test('a shallow clone is named, and no date is guessed', async () => {
  const github = await startGitHub();
  await report(staleRepo().clone('--depth=1'), github);
  const { body } = github.issues[0];
  expect(body).toContain('shallow');
  expect(body).toContain('services/billing');
  expect(body.slice(body.indexOf('services/billing'))).not.toMatch(/\d{4}-\d\d-\d\d/);
});

test.each([
  [{ readOnly: true }, /`issues: write`/],
  [{ hasIssues: false }, /Issues are switched off/],
])('with %j the step fails with the cause, and the summary has the report', async (state, cause) => {
  expect(await report(staleRepo(), await startGitHub(state))).toMatchObject({
    status: 1,
    annotations: [{ command: 'error', message: expect.stringMatching(cause) }],
    summary: expect.stringContaining('services/invoices'),
  });
});

test.each([
  ['refs/heads/main', 1],
  ['refs/heads/topic', 0],
])('a manual run on %s has a summary and files %i issues', async (ref, issues) => {
  const github = await startGitHub();
  const run = await runAction(
    staleRepo(),
    github,
    { name: 'workflow_dispatch', payload: { ref } },
    { mode: 'report' },
  );
  expect([run.summary, github.issues.length]).toEqual([expect.stringContaining('services/invoices'), issues]);
});
