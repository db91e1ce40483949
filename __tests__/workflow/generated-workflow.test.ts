// The workflow that the built `init` writes, unchanged, under actionlint and act.
import { spawn, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { LOCAL_ACTION_DIRECTORY, WORKFLOW_PATH } from '../../src/model/layout.ts';
import { REPOSITORY, SERVER_URL } from '../support/github/resources.ts';
import { pushToPullRequest, SCHEDULE } from '../support/github/runner.ts';
import { startGitHub, TOKEN, type GitHubStandIn } from '../support/github/stand-in.ts';
import { logisticsRepo } from '../support/logistics.ts';
import { outcomeOf } from '../support/processes.ts';
import { scratchDirectory, ScratchRepo } from '../support/scratch-repo.ts';
import { program } from './tools.ts';

const OLD_MIGRATION = 'db/migrations/001_shipments.sql';

function onboarded(...flags: string[]): ScratchRepo {
  const repo = logisticsRepo();
  repo.git('remote', 'add', 'origin', `https://github.com/${REPOSITORY}`);
  expect(repo.cli(['init', '--yes', '--agents', 'claude-code,codex', ...flags])).toMatchObject({ status: 0 });
  repo.commit('Set up agents-init');
  return repo;
}

function actionlint(repo: ScratchRepo) {
  const args = ['-shellcheck', program('shellcheck'), WORKFLOW_PATH];
  const { status, stdout } = spawnSync(program('actionlint'), args, {
    cwd: repo.root,
    env: repo.env,
    encoding: 'utf8',
  });
  return { status, stdout };
}

/** On the host, without Docker. act replaces the checkout step with a copy of the repository. */
async function act(repo: ScratchRepo, github: GitHubStandIn, { name, payload }) {
  const eventFile = path.join(scratchDirectory(), 'event.json');
  fs.writeFileSync(eventFile, JSON.stringify(payload));
  const args = [
    name,
    ['--eventpath', eventFile],
    ['--platform', 'ubuntu-latest=-self-hosted'],
    ['--secret', `GITHUB_TOKEN=${TOKEN}`],
    ['--env', `GITHUB_API_URL=${github.apiUrl}`],
    ['--env', `GITHUB_SERVER_URL=${SERVER_URL}`],
    '--no-cache-server',
    ['--container-daemon-socket', '-'],
    ['--artifact-server-addr', '127.0.0.1'],
    ['--cache-server-addr', '127.0.0.1'],
  ].flat();
  const child = spawn(program('act'), args, {
    cwd: repo.root,
    env: { ...repo.env, ACT_DISABLE_VERSION_CHECK: '1' },
  });
  return outcomeOf(child);
}

describe('actionlint', () => {
  test.each([[[]], [['--action-ref', 'acme/agents-init@v1']]])('accepts the workflow of init %j', (flags) => {
    expect(actionlint(onboarded(...flags))).toEqual({ status: 0, stdout: '' });
  });

  test("holds the workflow's inputs against the local copy of action.yml", () => {
    const repo = onboarded();
    repo.write({ [WORKFLOW_PATH]: repo.read(WORKFLOW_PATH).replace('mode: report', 'mood: report') });
    expect(actionlint(repo)).toEqual({ status: 1, stdout: expect.stringContaining('"mood" is not defined') });
  });
});

describe('act', () => {
  test('a pull request fails for an edit to an old migration, and passes once that is undone', async () => {
    const [repo, github] = [onboarded(), await startGitHub()];
    const original = repo.read(OLD_MIGRATION);

    const broken = await act(
      repo,
      github,
      pushToPullRequest(repo, () => repo.write({ [OLD_MIGRATION]: 'DROP TABLE x;\n' })),
    );
    expect(broken).toEqual({ status: 1, log: expect.stringContaining(`file=${OLD_MIGRATION}`) });
    expect(github.comments).toMatchObject([{ body: expect.stringContaining('rule-violated') }]);

    const mended = await act(
      repo,
      github,
      pushToPullRequest(repo, () => repo.write({ [OLD_MIGRATION]: original })),
    );
    expect(mended).toEqual({ status: 0, log: expect.not.stringContaining('::warning') });
    expect(github.comments).toMatchObject([{ body: expect.stringContaining('resolved') }]);
    expect(github.issues).toEqual([]);
  });

  test('a pull request that empties the local copy of the Action still gets a warning', async () => {
    const [repo, github] = [onboarded(), await startGitHub()];
    const event = pushToPullRequest(repo, () => repo.write({ [`${LOCAL_ACTION_DIRECTORY}/action.mjs`]: '' }));
    expect((await act(repo, github, event)).log).toMatch(
      /🚧 +::warning title=agents-init::This pull request edits/,
    );
  });

  test('the schedule files the report', async () => {
    const [repo, github] = [onboarded(), await startGitHub()];
    repo.git('mv', 'db/migrations', 'db/schema');
    repo.commit('Move the migrations');
    expect(await act(repo, github, SCHEDULE)).toMatchObject({
      status: 0,
    });
    expect(github.issues).toMatchObject([{ state: 'open', body: expect.stringContaining('db/schema') }]);
    expect(github.comments).toEqual([]);
  });
});
