import fs from 'node:fs';
import path from 'node:path';
import { BACKED_RULES, backedRepo, breakRule, OLD_MIGRATION, UNSYNCED_RULE } from '../support/backed-repo.ts';
import { REPOSITORY, SERVER_URL } from '../support/github/resources.ts';
import { pushToPullRequest, runAction } from '../support/github/runner.ts';
import { JOB, startGitHub } from '../support/github/stand-in.ts';
import { activePartsOf } from '../support/inert-markdown.ts';

const manyFiles = (amount: number, nameOf: (index: number) => string) =>
  Object.fromEntries(Array.from({ length: amount }, (_, index) => [nameOf(index), `${index}\n`]));

test('a clean pull request passes without a comment or an annotation', async () => {
  const [repo, github] = [backedRepo(), await startGitHub()];
  const event = pushToPullRequest(repo, () => repo.write({ 'db/migrations/002_routes.sql': 'SELECT 1;\n' }));
  expect(await runAction(repo, github, event)).toMatchObject({
    status: 0,
    annotations: [],
    summary: expect.stringContaining('no new findings'),
    outputs: { result: 'pass', errors: '0', warnings: '0', notices: '0', url: '' },
  });
  expect(github.writes).toEqual([]);
});

test('one comment follows the pull request from failing to resolved', async () => {
  const [repo, github] = [backedRepo(), await startGitHub()];
  const first = await runAction(
    repo,
    github,
    pushToPullRequest(repo, () => breakRule(repo)),
  );
  expect(first).toMatchObject({
    status: 1,
    annotations: [{ command: 'error', title: 'agents-init rule-violated', file: OLD_MIGRATION }],
    outputs: { result: 'fail', errors: '1', url: expect.stringContaining('#issuecomment-') },
  });
  const link = `${SERVER_URL}/${REPOSITORY}/blob/${repo.git('rev-parse', 'HEAD')}/${OLD_MIGRATION}`;
  for (const part of ['failed: 1 new error', link, 'add a new migration']) {
    expect([github.comments[0].body, first.summary]).toEqual([
      expect.stringContaining(part),
      expect.stringContaining(part),
    ]);
  }

  await runAction(
    repo,
    github,
    pushToPullRequest(repo, () => repo.write({ '.env': 'KEY=hunter2\n' })),
  );
  expect(github.comments).toMatchObject([{ author: JOB, body: expect.stringContaining('2 new errors') }]);

  const undone = pushToPullRequest(repo, () =>
    repo.remove('.env').git('checkout', 'main', '--', OLD_MIGRATION),
  );
  expect(await runAction(repo, github, undone)).toMatchObject({ status: 0, annotations: [] });
  expect(github.comments).toMatchObject([{ body: expect.stringContaining('resolved') }]);

  await runAction(repo, github, undone);
  expect(github.writes.map(({ method }) => method)).toEqual(['POST', 'PATCH', 'PATCH']);
});

test('older findings are folded away and do not fail, even when their lines move', async () => {
  const [repo, github] = [backedRepo({ 'AGENTS.md': BACKED_RULES + UNSYNCED_RULE }), await startGitHub()];
  const moved = BACKED_RULES.replace('# Logistics\n', '# Logistics\n\nShipments.\n') + UNSYNCED_RULE;
  const run = await runAction(
    repo,
    github,
    pushToPullRequest(repo, () => repo.write({ 'AGENTS.md': moved })),
  );
  expect(run).toMatchObject({ status: 0, annotations: [] });
  expect(run.summary).toMatch(/<summary>Already on the base branch: 1 error[^]*AGENTS.md:17/);
  expect(github.comments).toEqual([]);
});

test('moving a file that a rule names is new, though no Markdown changed', async () => {
  const repo = backedRepo({
    'AGENTS.md': `${BACKED_RULES}\n## Layout\n\nStatuses are in \`services/api/shipments.js\`.\n`,
  });
  const event = pushToPullRequest(repo, () =>
    repo.git('mv', 'services/api/shipments.js', 'services/api/status.js'),
  );
  const { annotations } = await runAction(repo, await startGitHub(), event);
  expect(annotations).toMatchObject([
    {
      title: 'agents-init stale-path',
      file: 'AGENTS.md',
      line: '18',
      message: expect.stringContaining('services/api/status.js'),
    },
  ]);
  const local = JSON.parse(repo.cli(['lint', '--base', 'main', '--format', 'json']).stdout);
  expect(local.findings).toMatchObject([{ check: 'stale-path', line: 18, new: true }]);
});

test('what main did after the branch left it is not blamed on the pull request, nor does it shift annotations', async () => {
  const repo = backedRepo();
  pushToPullRequest(repo, () => repo.write({ 'AGENTS.md': BACKED_RULES + UNSYNCED_RULE }));
  repo.git('checkout', '-q', 'main');
  breakRule(repo);
  repo
    .write({ 'AGENTS.md': BACKED_RULES.replace('# Logistics\n', '# Logistics\n\nShipments.\n') })
    .commit('Meanwhile');

  const run = await runAction(repo, await startGitHub(), pushToPullRequest(repo));
  expect(run.annotations).toMatchObject([{ title: 'agents-init unbacked-rule', line: '15', endLine: '15' }]);
  expect(run.summary).toContain('AGENTS.md?plain=1#L17');
});

test('a branch that merged main is not blamed for what came with it', async () => {
  const repo = backedRepo();
  pushToPullRequest(repo, () => repo.write({ 'notes.txt': 'One\n' }));
  repo.git('checkout', '-q', 'main');
  breakRule(repo);
  repo.commit('Meanwhile');
  const event = pushToPullRequest(repo, () => repo.git('merge', '-q', '--no-ff', '-m', 'Merge main', 'main'));
  expect(await runAction(repo, await startGitHub(), event)).toMatchObject({ status: 0, annotations: [] });

  // A workflow may check out the branch itself in place of the test merge.
  repo.git('update-ref', 'refs/remotes/origin/main', 'main');
  repo.git('checkout', '-q', 'topic');
  event.payload.pull_request.base.sha = repo.git('rev-parse', 'main~1');
  expect(await runAction(repo, await startGitHub(), event)).toMatchObject({ status: 0, annotations: [] });
});

test('the comment lists the rules that change, what backs them and the sizes', async () => {
  const [repo, github] = [backedRepo(), await startGitHub()];
  const event = pushToPullRequest(repo, () => {
    repo.write({
      'AGENTS.md':
        BACKED_RULES.replace(/- Never read.*\n/, '').replace(
          '- Ask before editing',
          '- Ask before deleting',
        ) + UNSYNCED_RULE,
    });
    repo.cli(['sync']);
  });
  expect(await runAction(repo, github, event)).toMatchObject({ status: 0, outputs: { warnings: '2' } });
  const { body } = github.comments[0];
  expect(body).toMatch(/\| Removed \| .*Never read or commit/);
  expect(body).toMatch(/\| Changed \| .*Ask before deleting.*Ask before editing.* \| .*Claude Code/);
  expect(body).toMatch(/\| Added \| .*npm publish.* \| .*Claude Code/);
  expect(body).toMatch(/\| Claude Code \|.*−\d+.* of 8,000/);
});

test.each([
  ['agents-init: accept', 0, 'notice', 'Accepted with the label `agents-init: accept`'],
  ['Agents-Init: Accept', 0, 'notice', 'Accepted with the label'],
  ['anything', 1, 'error', 'agents-init: accept'],
])('with the label %s, a violation exits %i as a visible %s', async (name, status, command, words) => {
  const [repo, github] = [backedRepo(), await startGitHub()];
  const event = pushToPullRequest(repo, () => breakRule(repo), { labels: [{ name }] });
  expect(await runAction(repo, github, event)).toMatchObject({ status, annotations: [{ command }] });
  expect(github.comments[0].body).toContain(words);
});

test("the base's config names the label, and the label excuses no other finding", async () => {
  const configWith = (acceptLabel: string) => ({
    '.agents-init/config.json': JSON.stringify({ agents: ['claude-code'], pullRequests: { acceptLabel } }),
  });
  const repo = backedRepo(configWith('signed off'));
  const edit = () =>
    breakRule(repo.write({ ...configWith('bug'), 'AGENTS.md': BACKED_RULES + UNSYNCED_RULE }));
  for (const [name, checks] of [
    ['bug', ['unbacked-rule', 'rule-violated']],
    ['signed off', ['unbacked-rule']],
  ]) {
    const run = await runAction(
      repo,
      await startGitHub(),
      pushToPullRequest(repo, edit, { labels: [{ name }] }),
    );
    const errors = run.annotations.filter(({ command }) => command === 'error');
    expect(errors.map(({ title }) => title)).toEqual(checks.map((check) => `agents-init ${check}`));
  }
});

test('a flood of findings fits the annotations, the comment and the summary', async () => {
  const [repo, github] = [backedRepo(), await startGitHub()];
  const secrets = manyFiles(1500, (index) => `apps/${'long-name-'.repeat(20)}${index}/.env`);
  const run = await runAction(
    repo,
    github,
    pushToPullRequest(repo, () => repo.write({ ...secrets, 'services/billing/tax.js': '' })),
  );
  expect(run.outputs).toMatchObject({ errors: '1500', notices: '1' });
  expect(run.annotations.map(({ command }) => command)).toEqual([...Array(10).fill('error'), 'notice']);
  expect(run.annotations[9].message).toContain('1,491 more errors');
  for (const text of [github.comments[0].body, run.summary])
    expect(text).toMatch(/did not fit[^]*<\/details>/);
});

test('rules and file names stay text in the comment, the summary and the log', async () => {
  const [repo, github] = [backedRepo(), await startGitHub()];
  const rule =
    '- Never run `##[error]deploy @all`, says @someone in #12 <img src=x> [here](https://x.test) ::set-output name=a::b.\n';
  const files = {
    '::add-mask::@someone #1 `<b>`\n::stop-commands::x ##[group]/.env': 'KEY=hunter2\n',
    'AGENTS.md': BACKED_RULES + rule,
  };
  const run = await runAction(
    repo,
    github,
    pushToPullRequest(repo, () => repo.write(files)),
  );
  for (const text of [github.comments[0].body, run.summary]) {
    expect(text).toMatch(/stop-commands[^]*@someone/);
    expect(activePartsOf(text, `${SERVER_URL}/${REPOSITORY}/blob/`)).toEqual([]);
  }
  expect(new Set(run.annotations.map(({ title }) => title?.split(' ')[0]))).toEqual(new Set(['agents-init']));
  expect(run.log + run.summary).not.toContain('hunter2');
});

test('the inputs set the threshold, the directory, the SARIF file and the comment', async () => {
  const [repo, github] = [backedRepo(), await startGitHub()];
  const event = pushToPullRequest(repo, () => repo.write({ 'services/billing/tax.js': '' }));
  const workspace = path.dirname(repo.root);
  const inputs = {
    'fail-on': 'notice',
    comment: 'false',
    'working-directory': path.basename(repo.root),
    'sarif-file': 'out/a.sarif',
  };
  const run = await runAction(repo, github, event, inputs, { GITHUB_WORKSPACE: workspace });
  expect(run).toMatchObject({
    status: 1,
    annotations: [{ command: 'notice', message: expect.stringContaining('@payments') }],
  });
  expect(github.exchanges).toEqual([]);
  const { runs } = JSON.parse(fs.readFileSync(path.join(workspace, 'out/a.sarif'), 'utf8'));
  expect(runs[0].results).toMatchObject([{ ruleId: 'rule-violated', level: 'note', baselineState: 'new' }]);
});
