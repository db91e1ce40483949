import { CONFIG_PATH, GUARD_PATH, POLICY_PATH } from '../../../src/model/layout.ts';
import { encodeText } from '../../../src/repo/text.ts';
import { changedFiles } from '../../support/cli.ts';
import { logisticsRepo } from '../../support/logistics.ts';
import { FROZEN_MIGRATIONS, syncedLogistics } from './synced.ts';

test('needs no earlier init', () => {
  const repo = logisticsRepo(FROZEN_MIGRATIONS);
  expect(repo.cli(['sync', '--check', '--agents', 'codex']).status).toBe(1);
  expect(changedFiles(repo)).toEqual([]);
  expect(repo.cli(['sync', '--agents', 'codex']).stdout).toContain(
    '1 rule in the policy, registered for Codex',
  );
  expect(changedFiles(repo)).toEqual([CONFIG_PATH, GUARD_PATH, POLICY_PATH, '.codex/hooks.json']);
  expect(repo.cli(['sync', '--check']).status).toBe(0);
});

test.each([
  [{}, '@AGENTS.md\n\nBe brief.\n'],
  [{ 'not-loaded': 'off' }, 'Be brief.\n'],
])('with checks %j, a CLAUDE.md that hides the rules becomes %j', (checks, text) => {
  expect(
    syncedLogistics({ 'CLAUDE.md': 'Be brief.\n', [CONFIG_PATH]: JSON.stringify({ checks }) }).read(
      'CLAUDE.md',
    ),
  ).toBe(text);
});

test('drops a byte-order mark only where it makes the agent skip the hook', () => {
  const repo = syncedLogistics({ '.claude/settings.json': '\uFEFF{}\n', '.codex/hooks.json': '\uFEFF{}\n' });
  expect([repo.read('.claude/settings.json')[0], repo.read('.codex/hooks.json')[0]]).toEqual(['\uFEFF', '{']);
  repo.write({ '.codex/hooks.json': `\uFEFF${repo.read('.codex/hooks.json')}` }).cli(['sync']);
  expect(changedFiles(repo)).toEqual([]);
});

test('sees no drift in a reformatted policy, moved rules or converted line ends', () => {
  const repo = syncedLogistics();
  repo.write({
    [POLICY_PATH]: JSON.stringify(JSON.parse(repo.read(POLICY_PATH)), undefined, '\t'),
    [GUARD_PATH]: repo.read(GUARD_PATH).replaceAll('\n', '\r\n'),
    'AGENTS.md': '# Title\n\nNever\n-----\n\n* Never edit\n  `db/migrations/`.\n',
  });
  expect(repo.cli(['sync', '--check']).status).toBe(0);
});

test.each([
  ['a merge conflict', () => '<<<<<<< HEAD'],
  ['zeros after a crash', () => Buffer.alloc(64)],
  ['UTF-16, which Node cannot read', (text) => encodeText(text, 'utf-16le')],
])('repairs a policy and a guard that hold %s', (_, spoil) => {
  const repo = syncedLogistics();
  repo
    .write({ [POLICY_PATH]: spoil(repo.read(POLICY_PATH)), [GUARD_PATH]: spoil(repo.read(GUARD_PATH)) })
    .cli(['sync']);
  expect(changedFiles(repo)).toEqual([]);
});

test('takes the hook of an agent out when the agents change', () => {
  const repo = syncedLogistics();
  repo.cli(['sync', '--agents', 'codex']);
  expect([repo.exists('.claude/settings.json'), repo.exists('.codex/hooks.json')]).toEqual([false, true]);
});
