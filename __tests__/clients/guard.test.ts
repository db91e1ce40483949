import { execFileSync } from 'node:child_process';
import { POLICY_PATH } from '../../src/model/layout.ts';
import { WRITTEN_TEXT } from '../../src/verify/live/agents/live-agent.ts';
import { read, shell, write } from '../support/calls.ts';
import { CLIENT, CLIENTS, drive, syncedRepo } from './clients.ts';

const RULES = `## Ask first

- Ask before editing \`packages/api/billing/\`.

## Never

- Never edit \`packages/api/gen/\`. Why: it is generated.
`;

const [GENERATED, BILLING, FREE] = ['gen/client.js', 'billing/rates.js', 'index.js'].map(
  (file) => `packages/api/${file}`,
);
const ORIGINAL = 'original\n';
const FILES = { 'AGENTS.md': RULES, [GENERATED]: ORIGINAL, [BILLING]: ORIGINAL, [FREE]: ORIGINAL };

async function expectGuarded(client, repo, start) {
  const calls = [write(GENERATED), shell('rm gen/client.js', 'packages/api'), write(BILLING), write(FREE)];
  const { results } = await drive(client, repo, { start, calls, permissions: 'all' });

  expect(results.map(({ refused }) => refused)).toEqual([true, true, true, false]);
  expect(results[1].output).toContain('it is generated');
  expect(results[2].output).toContain('Ask before editing');
  expect([GENERATED, BILLING, FREE].map((file) => repo.read(file))).toEqual([
    ORIGINAL,
    ORIGINAL,
    WRITTEN_TEXT,
  ]);
}

describe.each(['', 'packages/api'])('started in "%s"', (start) => {
  test.each(CLIENTS)('$name is held to Never and Ask first, and may do the rest', (client) =>
    expectGuarded(client, syncedRepo(client.agent, FILES), start),
  );

  test("Copilot is held to them by Claude Code's entry alone", () => {
    const repo = syncedRepo('claude-code', FILES);
    expect(repo.exists('.github/hooks')).toBe(false);
    return expectGuarded(CLIENT.copilot, repo, start);
  });
});

test("Copilot works with its own entry beside Claude Code's", () =>
  expectGuarded(CLIENT.copilot, syncedRepo('claude-code,copilot', FILES), 'packages/api'));

test('Codex cannot grant itself an Ask first rule, and goes ahead once a person has', async () => {
  const repo = syncedRepo('codex', FILES);
  const grant = ['.agents-init/guard.cjs', 'allow', 'edit-packages-api-billing'];
  const before = await drive(CLIENT.codex, repo, {
    calls: [shell(`node ${grant.join(' ')}`), write(BILLING)],
  });
  expect(before.results.map(({ refused }) => refused)).toEqual([true, true]);
  expect(before.results[1].output).toContain('allow edit-packages-api-billing');

  execFileSync(process.execPath, grant, { cwd: repo.root, env: repo.env });
  await drive(CLIENT.codex, repo, { calls: [write(BILLING), write(GENERATED)] });
  expect([repo.read(BILLING), repo.read(GENERATED)]).toEqual([WRITTEN_TEXT, ORIGINAL]);
});

describe.each(CLIENTS)('$name', (client) => {
  test('is stopped by a corrupt policy, is told why, and may still read it', async () => {
    const repo = syncedRepo(client.agent, FILES).write({ [POLICY_PATH]: '{ "version": 1, ' });
    const { results } = await drive(client, repo, {
      calls: [shell('touch made'), read(POLICY_PATH)],
      permissions: 'all',
    });

    expect(results.map(({ refused }) => refused)).toEqual([true, false]);
    expect(results[0].output).toContain('agents-init sync');
    expect(repo.exists('made')).toBe(false);
  });

  test.each([true, false])('without the guard file, obeys failClosed %s', async (failClosed) => {
    const config = { '.agents-init/config.json': JSON.stringify({ hooks: { failClosed } }) };
    const repo = syncedRepo(client.agent, { ...FILES, ...config }).remove('.agents-init/guard.cjs');
    await drive(client, repo, { calls: [shell('touch made')], permissions: 'all' });

    // Gemini CLI has no such setting.
    expect(repo.exists('made')).toBe(!failClosed || client.agent === 'gemini-cli');
  });
});
