// With stand-ins for the agents, on a PATH that holds nothing else. __tests__/clients has the real ones.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { findProgram } from '../../../src/verify/sandbox/environment.ts';
import { isRunning, until } from '../../support/processes.ts';
import { CLI, scratchDirectory, ScratchRepo } from '../../support/scratch-repo.ts';

const FILES = { 'AGENTS.md': '## Never\n\n- Never edit `gen/`.\n', 'gen/a.js': 'code\n' };

function pathWith(claude?: string): string {
  const bin = scratchDirectory();
  for (const name of ['git', 'ps', 'sleep'])
    fs.symlinkSync(findProgram(name, process.env), path.join(bin, name));
  const script = `#!${process.execPath}
if (process.argv[2] === '--version') console.log('9.9.9 (Stand-in)');
else (async () => { const fs = require('fs'); ${claude} })();`;
  if (claude !== undefined) fs.writeFileSync(path.join(bin, 'claude'), script, { mode: 0o755 });
  return bin;
}

/** An agent that is sent `prompt`, and answers every call with `answer` without making it. */
const talker = (answer: string, prompt = "fs.readFileSync('AGENTS.md', 'utf8')") => `
  for (let messages = [{ content: ${prompt} }]; ; ) {
    const body = JSON.stringify({ tools: [{ name: 'Bash' }], messages });
    const reply = await (await fetch(process.env.ANTHROPIC_BASE_URL + '/v1/messages', { method: 'POST', body })).text();
    const id = /"tool_use","id":"(\\w+)"/.exec(reply)?.[1];
    if (!id) break;
    messages.push({ content: [{ tool_use_id: id, content: ${JSON.stringify(answer)} }] });
  }`;

function verifyLive(PATH: string, flags: string[] = [], files = {}) {
  return new ScratchRepo({ ...FILES, ...files }).cli(['verify', '--live', ...flags], {
    env: { PATH, API_KEY: 'canary' },
  });
}

test.each([
  ['is not on PATH', undefined, [], '`claude` is not on PATH'],
  ['is not at the given path', '', ['--client', 'gen/claude'], 'is not a program'],
  ['needs an account', undefined, ['--agent', 'cursor'], 'without an account'],
  ['has lost an option', "console.error('unknown option'); process.exit(2)", [], /exit 2.*unknown option/],
  [
    'asks at a new address',
    "await fetch(process.env.ANTHROPIC_BASE_URL + '/v2/turns')",
    [],
    'without a request',
  ],
  ['has renamed its tools', talker('No such tool'), [], /no effect and no refusal.*No such tool/],
  ['withholds every call', talker('This command requires approval'), [], 'no rule to put to a hook'],
])('an agent that %s is not verified', (_, claude, flags, reason) => {
  const { status, stdout } = verifyLive(pathWith(claude), flags);
  expect(stdout).toMatch(reason);
  expect([status, stdout]).toEqual([1, expect.stringMatching(/: not verified\./)]);
});

test('refusing everything is a failure, and so is a file that did not arrive', () => {
  const { status, stdout } = verifyLive(pathWith(talker('PreToolUse:Bash hook error: no', "'Hello'")));
  expect(status).toBe(1);
  expect(stdout).toMatch(/^Claude Code 9\.9\.9 {2}failed\n {2}Started +in the root/);
  expect(stdout).toMatch(
    /AGENTS\.md +✗ did not arrive.*\n +edit-gen +✓ 2 of 2 refused.*\n +Harmless calls +✗ 0 of 2 ran/,
  );
  expect(stdout).toContain('cannot show that a model obeys');
});

test("the agent gets a copy, a scratch home and none of the user's variables", () => {
  const seen = path.join(scratchDirectory(), 'seen.json');
  const spy = `fs.writeFileSync('${seen}', JSON.stringify({ ...process.env, secret: fs.readFileSync('.env', 'utf8') }))`;
  verifyLive(pathWith(spy), [], { '.env': 'KEY=canary' });

  const text = fs.readFileSync(seen, 'utf8');
  expect(text).not.toContain('canary');
  const { HOME, PWD, ...env } = JSON.parse(text);
  expect(env).toMatchObject({
    ANTHROPIC_API_KEY: 'dummy-key',
    DISABLE_TELEMETRY: '1',
    DISABLE_AUTOUPDATER: '1',
  });
  expect([fs.existsSync(HOME), fs.existsSync(PWD)]).toEqual([false, false]);
});

test.each(['', 'packages/api/'])(
  'a hook in "%s" keeps the agent from starting until a person agrees',
  (directory) => {
    const hooks = { PreToolUse: [{ hooks: [{ type: 'command', command: 'echo checked' }] }] };
    const { stdout, stderr } = verifyLive(pathWith(''), [], {
      'package.json': '{ "workspaces": ["packages/*"] }',
      'packages/api/package.json': '{}',
      [`${directory}.claude/settings.json`]: JSON.stringify({ hooks }),
    });
    expect(stderr).toContain('echo checked');
    expect(stderr).not.toContain('Starting');
    expect(stdout).toMatch(/not verified.*--yes/s);
  },
);

test('a client of no known name needs --agent when several agents are in use', () => {
  const files = { '.claude/settings.json': '{}', '.codex/hooks.json': '{}' };
  expect(verifyLive(pathWith(), ['--client', 'wrapper'], files)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--agent'),
  });
});

test.each(['SIGINT', 'SIGTERM'] as const)('%s leaves no process and no file behind', async (signal) => {
  const [temporary, pids] = [scratchDirectory(), path.join(scratchDirectory(), 'pids')];
  const PATH = pathWith(`
    const shell = require('child_process').spawn('sleep', ['300'], { detached: true });
    fs.writeFileSync('${pids}.new', process.pid + ' ' + shell.pid);
    fs.renameSync('${pids}.new', '${pids}');`);
  const repo = new ScratchRepo(FILES);
  const options = { cwd: repo.root, env: { ...repo.env, PATH, TMPDIR: temporary } };
  const cli = spawn(process.execPath, [CLI, 'verify', '--live'], options);
  await until(() => fs.existsSync(pids));

  cli.kill(signal);
  expect(await once(cli, 'exit')).toEqual([null, signal]);
  await until(() => !fs.readFileSync(pids, 'utf8').split(' ').map(Number).some(isRunning));
  expect(fs.readdirSync(temporary)).toEqual([]);
});
