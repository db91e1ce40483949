import { BACKED_RULES, backedRepo, breakRule, UNSYNCED_RULE } from '../support/backed-repo.ts';
import { pushToPullRequest, runAction } from '../support/github/runner.ts';
import { startGitHub } from '../support/github/stand-in.ts';
import { ScratchRepo } from '../support/scratch-repo.ts';

const NO_COMMIT = '0'.repeat(40);
const WITH_OLD_ERROR = { 'AGENTS.md': BACKED_RULES + UNSYNCED_RULE };
const titlesOf = ({ annotations }) => annotations.map(({ command, title }) => `${command} ${title}`);

describe.each([
  [
    'merge_group',
    (base) => ({
      merge_group: { base_sha: base, head_ref: `refs/heads/gh-readonly-queue/main/pr-7-${base}` },
    }),
  ],
  ['push', (base) => ({ ref: 'refs/heads/main', before: base })],
])('%s', (name, payloadFor) => {
  test.each([
    [[], 1, 'error'],
    [['agents-init: accept'], 0, 'notice'],
  ])(
    'with labels %j on its pull request, exits %i for a violation and ignores older findings',
    async (labels, status, level) => {
      const [repo, github] = [backedRepo(WITH_OLD_ERROR), await startGitHub({ labels })];
      pushToPullRequest(repo, () => breakRule(repo));
      const run = await runAction(repo, github, { name, payload: payloadFor(repo.git('rev-parse', 'main')) });
      expect([run.status, titlesOf(run), github.writes]).toEqual([
        status,
        [`${level} agents-init rule-violated`],
        [],
      ]);
    },
  );
});

test('a push to a branch is held against the default branch, so it can correct its own migration', async () => {
  const repo = backedRepo(WITH_OLD_ERROR);
  repo.git('update-ref', 'refs/remotes/origin/main', 'main');
  repo.git('checkout', '-q', '-b', 'topic');
  const earlier = repo.write({ 'db/migrations/002_routes.sql': 'SELEC 1;\n' }).commit('Add');
  repo.write({ 'db/migrations/002_routes.sql': 'SELECT 1;\n' }).commit('Correct');
  for (const before of [earlier, NO_COMMIT]) {
    const run = await runAction(repo, await startGitHub(), {
      name: 'push',
      payload: { ref: 'refs/heads/topic', before },
    });
    expect(run).toMatchObject({ status: 0, annotations: [] });
  }
});

describe('a shallow checkout', () => {
  async function runAtDepth(depth: number) {
    const origin = backedRepo(WITH_OLD_ERROR);
    const event = pushToPullRequest(origin, () => breakRule(origin));
    origin.git('branch', 'test-merge');
    const checkout = new ScratchRepo();
    checkout.git('fetch', '-q', `--depth=${depth}`, origin.root, 'test-merge');
    checkout.git('checkout', '-q', 'FETCH_HEAD');
    return runAction(checkout, await startGitHub(), event);
  }

  test('of depth 2 has the base', async () => {
    expect(titlesOf(await runAtDepth(2))).toEqual(['error agents-init rule-violated']);
  });

  test('of depth 1 says why it reports everything', async () => {
    const run = await runAtDepth(1);
    expect(titlesOf(run)).toEqual(['error agents-init unbacked-rule', 'warning agents-init']);
    expect(run.summary).toContain('`fetch-depth: 0`');
  });
});

test.each([
  ['a manual run', { name: 'workflow_dispatch', payload: {} }, () => {}, /no base to compare with/],
  [
    'the first push',
    { name: 'push', payload: { ref: 'refs/heads/main', before: NO_COMMIT } },
    () => {},
    /no base to compare with/,
  ],
  [
    'a forced push',
    { name: 'push', payload: { ref: 'refs/heads/main', before: 'a'.repeat(40) } },
    () => {},
    /not in this checkout/,
  ],
  [
    'a checkout without git',
    { name: 'push', payload: {} },
    (repo) => repo.remove('.git'),
    /not a git repository/,
  ],
])('%s says why it reports everything', async (_name, event, prepare, why) => {
  const repo = backedRepo(WITH_OLD_ERROR);
  prepare(repo);
  const run = await runAction(repo, await startGitHub(), event);
  expect(run).toMatchObject({ status: 1, outputs: { errors: '1' }, summary: expect.stringMatching(why) });
});
