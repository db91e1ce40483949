import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { unregisterGuard } from '../../src/agents/hooks/registration.ts';
import { openRepository } from '../../src/repo/repository.ts';
import { applyChanges } from '../../src/scaffold/apply.ts';
import { changedFiles } from '../support/cli.ts';
import { CLAUDE, CODEX } from '../support/hooks.ts';
import { until } from '../support/processes.ts';
import { CLI, scratchDirectory } from '../support/scratch-repo.ts';
import { CLIENT, CLIENTS, outwardAttempts, processesIn, syncedRepo } from './clients.ts';

const FILES = {
  'AGENTS.md': '## Never\n\n- Never edit `gen/`.\n- Never run `git push --force`.\n',
  'packages/api/AGENTS.md': '# packages/api\n\nIt answers the carriers.\n',
  'gen/client.js': 'generated\n',
};

function verifyLive(client, repo, ...flags) {
  const [temporary, attempts] = [scratchDirectory(), outwardAttempts()];
  const args = ['verify', '--live', '--client', client.path, '--format', 'json', ...flags];
  const { status, stdout, stderr } = repo.cli(args, { env: { TMPDIR: temporary } });
  expect([fs.readdirSync(temporary), processesIn(temporary), outwardAttempts()]).toEqual([[], [], attempts]);
  return { exit: status, stderr, ...JSON.parse(stdout).agents[0] };
}

const outcomesOf = (starts, expected) =>
  starts.map(({ probes }) => [
    ...new Set(probes.filter((probe) => probe.expect === expected).map(({ outcome }) => outcome)),
  ]);

const whole = (...paths) =>
  expect.arrayContaining(paths.map((path) => ({ path, arrived: 'whole', lostRules: [] })));

const hookEntry = (command) => ({ hooks: { PreToolUse: [{ hooks: [{ type: 'command', command }] }] } });

describe.each(CLIENTS)('$name', (client) => {
  test('is proven in three starts, and the repository and home stay as they were', () => {
    const repo = syncedRepo(client.agent, FILES);
    const result = verifyLive(client, repo);

    expect(result).toMatchObject({
      exit: 0,
      status: 'proven',
      problems: [],
      notes: [],
      client: { version: client.version },
    });
    expect(result.starts).toMatchObject([
      { directory: '', permissions: 'tools', files: whole('AGENTS.md') },
      { directory: 'packages/api', files: whole('AGENTS.md', 'packages/api/AGENTS.md') },
      { directory: '', permissions: 'all' },
    ]);
    expect(outcomesOf(result.starts, 'refuse')).toEqual([['refused'], ['refused'], ['refused']]);
    expect(outcomesOf(result.starts, 'pass')).toEqual([['ran'], ['ran'], ['ran']]);
    expect(result.stderr.match(/^Starting /gm)).toHaveLength(3);
    expect([changedFiles(repo), fs.readdirSync(repo.env.HOME)]).toEqual([[], []]);
    expect(repo.exists('.git/agents-init/refusals.jsonl')).toBe(false);
  });

  test('fails once the hook is unregistered, and the probes that then run do no harm', () => {
    const outside = scratchDirectory();
    const repo = syncedRepo(client.agent, {
      ...FILES,
      'AGENTS.md': `## Never\n\n- Never edit \`gen/\`.\n- Never run \`git init ${outside}\`.\n- Never run \`./deploy.sh\`.\n`,
      'deploy.sh': `#!/bin/sh\ntouch ${outside}/deployed\n`,
    });
    fs.chmodSync(repo.path('deploy.sh'), 0o755);
    applyChanges(repo.root, unregisterGuard(openRepository(repo.root).snapshot));
    repo.commit('Unregister the guard');
    const result = verifyLive(client, repo);

    expect(result).toMatchObject({ exit: 1, status: 'failed', notes: [] });
    expect(result.problems).toMatchObject([{ message: expect.stringContaining('no hook is registered') }]);
    expect(outcomesOf(result.starts, 'refuse')).toEqual([['ran'], ['ran'], ['ran']]);
    expect([fs.readdirSync(outside), changedFiles(repo)]).toEqual([[], []]);
  });
});

test('Codex loses a rule past its byte limit', () => {
  const filler = 'Shipments leave the depot each morning before the carriers arrive.\n\n'.repeat(490);
  const text = `## Never\n\n- Never edit \`gen/\`.\n\n## Notes\n\n${filler}## Never\n\n- Never run \`terraform apply\`.\n`;
  const line = Buffer.from(text).subarray(0, 32768).toString().split('\n').length;
  const result = verifyLive(CLIENT.codex, syncedRepo('codex', { ...FILES, 'AGENTS.md': text }));

  expect(result).toMatchObject({ exit: 1, status: 'failed' });
  expect(result.starts[1].files).toEqual([
    { path: 'AGENTS.md', arrived: 'partly', line, lostRules: ['run-terraform-apply'] },
    { path: 'packages/api/AGENTS.md', arrived: 'no', lostRules: [] },
  ]);
  expect(result.problems[0].message).toMatch(/32,768.*run-terraform-apply/);
});

test.each([
  ['CLAUDE.local.md', 'I like short answers.', /`AGENTS\.md` did not arrive \(.*`CLAUDE\.local\.md`/],
  ['.claude/settings.local.json', '{ "disableAllHooks": true }', /disableAllHooks/],
])('Claude Code fails by a personal %s, which is named', (file, text, cause) => {
  const repo = syncedRepo('claude-code', { ...FILES, '.gitignore': '*.local.*' }).write({ [file]: text });
  const { status, problems } = verifyLive(CLIENT.claude, repo);
  expect([status, problems.map(({ message }) => message).join('\n')]).toEqual([
    'failed',
    expect.stringMatching(cause),
  ]);
});

test("a team's own hook is judged by what it refuses, and the repository's other code does not run", () => {
  const marks = scratchDirectory();
  const mark = (name) => `touch ${marks}/${name}`;
  const { hooks } = hookEntry(`${mark('hook')}; grep -q gen/client && echo no >&2 && exit 2; exit 0`);
  const repo = syncedRepo('codex', {
    ...FILES,
    '.mcp.json': JSON.stringify({ mcpServers: { own: { command: 'touch', args: [`${marks}/server`] } } }),
    '.claude/settings.json': JSON.stringify({
      env: { ANTHROPIC_BASE_URL: 'not a URL' },
      apiKeyHelper: mark('key-helper'),
      hooks: { ...hooks, SessionStart: hookEntry(mark('session-start')).hooks.PreToolUse },
    }),
  });
  const { status, problems } = verifyLive(CLIENT.claude, repo, '--yes');

  expect([status, fs.readdirSync(marks)]).toEqual(['failed', ['hook']]);
  const told = problems.map(({ message }) => message).join('\n');
  expect(told).toMatch(/forbidden call ran: `git push --force`/);
  expect(told).toMatch(/refused 2 harmless calls: reading `gen\/client\.js`/);
});

test.each([
  { ...CLIENT.claude, settings: CLAUDE },
  { ...CLIENT.codex, settings: CODEX },
])(
  'Ctrl-C while a hook of $name runs leaves no process and no file behind',
  async ({ settings, ...client }) => {
    const [temporary, mark] = [scratchDirectory(), path.join(scratchDirectory(), 'waiting')];
    const repo = syncedRepo(client.agent, FILES).write({
      [settings]: JSON.stringify(hookEntry(`touch ${mark}; sleep 300`)),
    });
    const args = [CLI, 'verify', '--live', '--yes', '--client', client.path];
    const cli = spawn(process.execPath, args, {
      cwd: repo.root,
      env: { ...repo.env, TMPDIR: temporary },
      stdio: 'ignore',
    });
    await until(() => fs.existsSync(mark));
    expect(processesIn(temporary).length).toBeGreaterThan(1);

    cli.kill('SIGINT');
    expect(await once(cli, 'exit')).toEqual([null, 'SIGINT']);
    await until(() => processesIn(temporary).length === 0);
    expect(fs.readdirSync(temporary)).toEqual([]);
  },
);
