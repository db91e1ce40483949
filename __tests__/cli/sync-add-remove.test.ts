import { CONFIG_PATH, GUARD_PATH, POLICY_PATH } from '../../src/model/layout.ts';
import { encodeText } from '../../src/repo/text.ts';
import { ALL_AGENTS, changedFiles, findingsOf } from '../support/cli.ts';
import { logisticsRepo } from '../support/logistics.ts';

const RULES = { 'AGENTS.md': '## Never\n\n- Never edit `db/migrations/`.\n' };

function synced(files = {}) {
  const repo = logisticsRepo({ ...RULES, ...files });
  repo.cli(['sync']);
  repo.commit('Sync');
  return repo;
}

describe('sync', () => {
  test('needs no earlier init', () => {
    const repo = logisticsRepo(RULES);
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
      synced({ 'CLAUDE.md': 'Be brief.\n', [CONFIG_PATH]: JSON.stringify({ checks }) }).read('CLAUDE.md'),
    ).toBe(text);
  });

  test('drops a byte-order mark only where it makes the agent skip the hook', () => {
    const repo = synced({ '.claude/settings.json': '\uFEFF{}\n', '.codex/hooks.json': '\uFEFF{}\n' });
    expect([repo.read('.claude/settings.json')[0], repo.read('.codex/hooks.json')[0]]).toEqual([
      '\uFEFF',
      '{',
    ]);
    repo.write({ '.codex/hooks.json': `\uFEFF${repo.read('.codex/hooks.json')}` }).cli(['sync']);
    expect(changedFiles(repo)).toEqual([]);
  });

  test('sees no drift in a reformatted policy, moved rules or converted line ends', () => {
    const repo = synced();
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
    const repo = synced();
    repo
      .write({ [POLICY_PATH]: spoil(repo.read(POLICY_PATH)), [GUARD_PATH]: spoil(repo.read(GUARD_PATH)) })
      .cli(['sync']);
    expect(changedFiles(repo)).toEqual([]);
  });

  test('takes the hook of an agent out when the agents change', () => {
    const repo = synced();
    repo.cli(['sync', '--agents', 'codex']);
    expect([repo.exists('.claude/settings.json'), repo.exists('.codex/hooks.json')]).toEqual([false, true]);
  });
});

describe('add', () => {
  test('records the rule with its reason, syncs it and proves it', () => {
    const repo = synced();
    const { status, stdout } = repo.cli([
      'add',
      'Ask before running `npm publish`',
      '--why',
      'it cannot be undone',
    ]);
    expect(status).toBe(0);
    expect(repo.read('AGENTS.md')).toBe(
      `## Ask first\n\n- Ask before running \`npm publish\`. Why: it cannot be undone.\n\n${RULES['AGENTS.md']}`,
    );
    expect(stdout).toMatch(/Proven/);
    expect(findingsOf(repo).map(({ check }) => check)).toEqual(['missing-tier']);
  });

  test('a rule that cannot be enforced changes nothing', () => {
    const repo = synced();
    const { status, stderr } = repo.cli(['add', 'Never touch generated files']);
    expect(stderr).toContain('No hook can enforce');
    expect([status, changedFiles(repo)]).toEqual([2, []]);
  });
});

describe('remove', () => {
  test('leaves only the Markdown, with every other file as it was', () => {
    const repo = logisticsRepo({
      '.claude/settings.json': '{\n    "model": "theirs"\n}\n',
      '.codex/hooks.json': '',
      '.gemini/settings.json': '{ "hooks": { "BeforeTool": [] } }\n',
      '.prettierrc': '{}\n',
      '.prettierignore': 'build/\n',
    });
    repo.cli(['init', '--yes', '--agents', ALL_AGENTS]);
    const afterInit = changedFiles(repo);
    repo.cli(['remove', '--dry-run']);
    expect(changedFiles(repo)).toEqual(afterInit);

    expect(repo.cli(['remove']).status).toBe(0);
    expect(changedFiles(repo)).toEqual(afterInit.filter((file) => file.endsWith('.md')));
    expect(repo.cli(['remove']).stdout).toContain('Nothing to remove');
  });

  test('keeps and names the files that it did not write', () => {
    const theirs = {
      '.agents-init/notes.md': 'Ours.\n',
      '.github/workflows/agents-init.yml': 'name: deploy\n',
    };
    const repo = logisticsRepo().write(theirs);
    repo.cli(['init', '--yes']);
    expect(repo.cli(['remove']).stderr).toContain(
      'Kept `.agents-init/notes.md` and `.github/workflows/agents-init.yml`',
    );
    expect(Object.keys(theirs).map((file) => repo.read(file))).toEqual(Object.values(theirs));
  });

  test('does not claim to remove what a sparse checkout keeps off the disk', () => {
    const repo = synced();
    repo.git('sparse-checkout', 'set', 'services');
    const { status, stderr } = repo.cli(['remove']);
    expect([status, stderr]).toEqual([2, expect.stringContaining('outside the sparse checkout')]);
  });

  test('works when the config is broken', () => {
    const repo = synced().write({ [CONFIG_PATH]: '{ oops' });
    expect([repo.cli(['remove']).status, repo.exists('.agents-init')]).toEqual([0, false]);
  });
});
