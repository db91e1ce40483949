import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { guardedRepo, RULES } from '../support/guarded-repo.ts';
import { DIST } from '../support/scratch-repo.ts';

const GUARD = '.agents-init/guard.cjs';

const repo = guardedRepo({
  [GUARD]: fs.readFileSync(path.join(DIST, 'guard.cjs')),
  '.agents-init/policy.json': JSON.stringify({ version: 1, guard: { sha256: '' }, rules: RULES }),
}).write({ 'vault/long.txt': `${'a'.repeat(200)}!` });

function guard(args: string[], tool_input?: object) {
  const input = JSON.stringify({
    cwd: repo.root,
    tool_name: tool_input && 'command' in tool_input ? 'Bash' : 'Write',
    tool_input,
  });
  const { status, stdout, stderr } = spawnSync(process.execPath, [repo.path(GUARD), ...args], {
    cwd: repo.path('lib'),
    env: repo.env,
    input,
    encoding: 'utf8',
  });
  return { status, stdout, stderr };
}

const CODEX = ['--agent', 'codex'];

test('a harmless call gets no output at all', () => {
  expect(guard(CODEX, { command: 'git status' })).toEqual({ status: 0, stdout: '', stderr: '' });
});

test('the command in a refusal grants the rule', () => {
  const call = { file_path: 'apps/pay/charge.js', content: 'x'.repeat(500_000) };
  const refusal = guard(CODEX, call);
  expect(refusal.status).toBe(0);
  const [command] = /node .* allow pay/.exec(
    JSON.parse(refusal.stdout).hookSpecificOutput.permissionDecisionReason,
  )!;
  expect(spawnSync(command, { shell: true, env: repo.env }).status).toBe(0);
  expect(guard(CODEX, call).stdout).toBe('');
});

test('a mistaken grant exits 2 and lists the rules', () => {
  expect(guard(['allow', 'nothing'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('pay, deps'),
  });
});

test.each([
  ['too long to follow', { command: "grep -rE '^(a+)+$' ." }],
  ['it is too long', { file_path: 'a', content: 'x'.repeat(34_000_000) }],
])('a refusal comes before a time-out could: %s', (cause, call) => {
  expect(guard(CODEX, call).stdout).toMatch(new RegExp(`"deny".*${cause}`));
});

describe('the cache of compiled code changes no verdict', () => {
  const state = repo.path('.git/agents-init');
  const damage = (change: (bytes: Buffer) => Buffer) => () => {
    const file = path.join(
      state,
      fs.readdirSync(state).find((name) => name.endsWith('commands.cache'))!,
    );
    fs.writeFileSync(file, change(fs.readFileSync(file)));
  };

  test.each([
    ['when it is sound', damage((bytes) => bytes)],
    ['when it is cut short', damage((bytes) => bytes.subarray(0, 1001))],
    ['when it is damaged inside', damage((bytes) => bytes.fill(7, 5000, 90_000))],
    [
      'when it is from another build of V8',
      damage((bytes) => bytes.fill(1, 4, 8).fill(1, bytes.length / 2 + 4, bytes.length / 2 + 8)),
    ],
    [
      'when git has converted the line ends of the guard',
      () => repo.write({ [GUARD]: repo.read(GUARD).replaceAll('\n', '\r\n') }),
    ],
    ['when nothing can be written', () => repo.remove('.git/agents-init').write({ '.git/agents-init': '' })],
  ])('%s', (_, prepare) => {
    guard(CODEX, { command: 'ls' });
    prepare();
    expect(guard(CODEX, { command: 'rm -r lib' })).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('Never rule gen'),
      stderr: '',
    });
  });
});
