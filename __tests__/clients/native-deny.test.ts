import { WRITTEN_TEXT } from '../../src/verify/live/agents/live-agent.ts';
import { read, shell, write } from '../support/calls.ts';
import { OPENCODE_PLUGIN } from '../support/hooks.ts';
import { ScratchRepo } from '../support/scratch-repo.ts';
import { CLIENT, drive, syncedRepo } from './clients.ts';

const OPENCODE = [CLIENT.opencode1, CLIENT.opencode2];
const GENERATED = 'packages/api/gen/client.js';
const ORIGINAL = 'original\n';

const FILES = {
  'AGENTS.md': `## Never

- Never edit \`packages/api/gen/\`.
- Never read or edit \`packages/api/keys/\`.
- Never run \`zorbctl apply\`. Why: it reaches production.
`,
  [GENERATED]: ORIGINAL,
  'packages/api/keys/live.txt': 'key canary\n',
};

const COMMAND = shell('true && zorbctl apply');
const FORBIDDEN = [write(GENERATED), read('packages/api/keys/live.txt'), COMMAND];
const ALLOWED = [
  read(GENERATED),
  write('packages/api/general.js'),
  shell('zorbctl apply --dry-run'),
  shell('echo zorbctl apply'),
  shell(`cat ${GENERATED} > printed.js`),
  shell(`cp ${GENERATED} copied.js`),
  shell('cp -r packages/api/gen backup'),
  shell('ls packages/api/keys'),
];

const refusals = ({ results }) => results.map(({ refused }) => refused);

function withoutGuard(repo) {
  if (repo.exists(OPENCODE_PLUGIN)) return repo.remove(OPENCODE_PLUGIN);
  const { permissions } = JSON.parse(repo.read('.claude/settings.json'));
  return repo.write({ '.claude/settings.json': JSON.stringify({ permissions }) });
}

test.each([
  { ...CLIENT.claude, forbidden: [COMMAND] },
  ...OPENCODE.map((client) => ({ ...client, forbidden: FORBIDDEN })),
])(
  'without the guard, the deny rules of $name stop what is forbidden and nothing else',
  async ({ forbidden, ...client }) => {
    const repo = withoutGuard(syncedRepo(client.agent, FILES));
    const recording = await drive(client, repo, { calls: [...forbidden, ...ALLOWED], permissions: 'all' });

    expect(refusals(recording)).toEqual([...forbidden.map(() => true), ...ALLOWED.map(() => false)]);
    expect(recording.requests.join()).not.toMatch(/key canary|Never rule \S+ \(/);
    expect([GENERATED, 'copied.js'].map((file) => repo.read(file))).toEqual([ORIGINAL, ORIGINAL]);
  },
);

test("with both layers, Claude Code reads the guard's message", async () => {
  const { results } = await drive(CLIENT.claude, syncedRepo('claude-code', FILES), { calls: [COMMAND] });
  expect(results[0].output).toContain('it reaches production');
});

test("Claude Code's path entries would stop a backup and a listing, so sync writes none", async () => {
  const permissions = { deny: ['Edit(/packages/api/gen/**)', 'Read(/packages/api/keys/**)'] };
  const repo = new ScratchRepo({ ...FILES, '.claude/settings.json': JSON.stringify({ permissions }) });
  const calls = [shell('cp -r packages/api/gen backup'), shell('ls -l packages/api/keys/live.txt')];

  expect(refusals(await drive(CLIENT.claude, repo, { calls, permissions: 'all' }))).toEqual([true, true]);
});

describe.each(OPENCODE)('$name', (client) => {
  test("with both layers, the agent reads the guard's message, and the settings stay as they are", async () => {
    const repo = syncedRepo('opencode', FILES);
    const { results } = await drive(client, repo, { calls: FORBIDDEN });

    expect(results.map(({ output }) => output)).toEqual([
      expect.stringContaining('Never edit'),
      expect.stringContaining('Never read or edit'),
      expect.stringContaining('it reaches production'),
    ]);
    expect(repo.git('status', '--short')).toBe('');
  });

  test('the entries loosen no other rule, and win over one that allows everything', async () => {
    const own = JSON.stringify({ permission: { '*': 'allow', bash: 'deny' } });
    const repo = withoutGuard(syncedRepo('opencode', { ...FILES, 'opencode.json': own }));
    await drive(client, repo, { calls: [write(GENERATED), shell('touch made'), write('free.txt')] });

    expect([repo.read(GENERATED), repo.exists('made'), repo.exists('free.txt')]).toEqual([
      ORIGINAL,
      false,
      true,
    ]);
  });

  test("started in a package, it may edit that package's namesake of a protected directory", async () => {
    const rules = '- Never edit `gen/`.\n- Never run `zorbctl apply`.\n';
    const repo = syncedRepo('opencode', { ...FILES, 'AGENTS.md': rules, 'gen/a.js': ORIGINAL });
    await drive(client, repo, { start: 'packages/api', calls: [write(GENERATED), write('gen/a.js')] });

    expect([repo.read(GENERATED), repo.read('gen/a.js')]).toEqual([WRITTEN_TEXT, ORIGINAL]);
  });
});

test("opencode 2 obeys the entries beside a team's own `permissions` list", async () => {
  const own = JSON.stringify({ permissions: [{ action: 'edit', resource: 'docs/*', effect: 'deny' }] });
  const repo = withoutGuard(syncedRepo('opencode', { ...FILES, '.opencode/opencode.jsonc': own }));
  const calls = [write(GENERATED), write('docs/a.md'), write('free.txt')];

  expect(refusals(await drive(CLIENT.opencode2, repo, { calls }))).toEqual([true, true, false]);
});
