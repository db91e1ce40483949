import { backedRepo } from '../support/backed-repo.ts';
import { runAction } from '../support/github/runner.ts';
import { startGitHub } from '../support/github/stand-in.ts';

test.each([
  ['pull_request_target', {}, {}, /default branch[^]*Use `pull_request`/],
  ['push', { mode: 'check' }, {}, /`mode` cannot be `check`[^]*`lint` or `report`/],
  ['push', { 'fail-on': 'high' }, {}, /`fail-on` cannot be `high`/],
  ['push', { comment: 'perhaps' }, {}, /`comment` cannot be `perhaps`/],
  ['push', { 'working-directory': 'absent' }, {}, /`working-directory` names .*absent/],
  [
    'push',
    {},
    { '.agents-init/config.json': '{ "checks": { "##[error]\\n::x::": "off" } }' },
    /there is no check/,
  ],
])('%s with inputs %j and files %j is refused with the cause', async (name, inputs, files, cause) => {
  const github = await startGitHub();
  const run = await runAction(backedRepo(files), github, { name, payload: {} }, inputs);
  expect(run).toMatchObject({
    status: 1,
    annotations: [{ command: 'error', message: expect.stringMatching(cause) }],
  });
  expect(github.exchanges).toEqual([]);
});

test.each([
  ['lint', 0, 'warning'],
  ['report', 1, 'error'],
])('when git cannot be run, %s mode names the cause and writes nothing', async (mode, status, command) => {
  const github = await startGitHub();
  const run = await runAction(
    backedRepo(),
    github,
    { name: 'schedule', payload: {} },
    { mode },
    { PATH: '' },
  );
  expect(run).toMatchObject({
    status,
    annotations: [{ command, message: expect.stringContaining('git cannot be used here') }],
  });
  expect(github.writes).toEqual([]);
});
