import { textDigest } from '../../src/repo/digest.ts';
import { changedFiles, findingsOf, logisticsRepo } from '../support/logistics.ts';

const POLICY = '.agents-init/policy.json';
const GUARD = '.agents-init/guard.cjs';
const CONFIG = '.agents-init/config.json';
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
    expect(changedFiles(repo)).toEqual([CONFIG, GUARD, POLICY, '.codex/hooks.json']);
    expect(repo.cli(['sync', '--check']).status).toBe(0);
  });

  test.each([
    [{}, '@AGENTS.md\n\nBe brief.\n'],
    [{ 'not-loaded': 'off' }, 'Be brief.\n'],
  ])('with checks %j, a CLAUDE.md that hides the rules becomes %j', (checks, text) => {
    expect(
      synced({ 'CLAUDE.md': 'Be brief.\n', [CONFIG]: JSON.stringify({ checks }) }).read('CLAUDE.md'),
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
      [POLICY]: JSON.stringify(JSON.parse(repo.read(POLICY)), undefined, '\t'),
      [GUARD]: repo.read(GUARD).replaceAll('\n', '\r\n'),
      'AGENTS.md': '# Title\n\nNever\n-----\n\n* Never edit\n  `db/migrations/`.\n',
    });
    expect(repo.cli(['sync', '--check']).status).toBe(0);
  });

  test("accepts an earlier release's guard in lint, and upgrades it in place", () => {
    const repo = synced();
    const [current, earlier] = [repo.read(GUARD), '// An earlier guard.\n'];
    repo.write({
      [GUARD]: earlier,
      [POLICY]: repo.read(POLICY).replace(textDigest(current), textDigest(earlier)),
    });
    expect(repo.cli(['lint']).status).toBe(0);
    repo.cli(['sync']);
    expect(changedFiles(repo)).toEqual([]);
  });

  test("repairs a corrupt policy, and will not overwrite a later release's", () => {
    const repo = synced();
    repo.write({ [POLICY]: '<<<<<<< HEAD' }).cli(['sync']);
    expect(changedFiles(repo)).toEqual([]);
    expect(repo.write({ [POLICY]: '{ "version": 99 }' }).cli(['sync']).stderr).toContain('later release');
    expect(repo.read(POLICY)).toBe('{ "version": 99 }');
  });

  test("keeps the config's comments when the agents change", () => {
    const repo = synced({ [CONFIG]: '{\n\t// Ours.\n\t"agents": ["claude-code"]\n}\n' });
    repo.cli(['sync', '--agents', 'codex']);
    expect(repo.read(CONFIG)).toMatch(/^\{\n\t\/\/ Ours\.\n\t"agents": \[\s*"codex"\s*\]\n\}\n$/);
    expect(repo.exists('.claude/settings.json')).toBe(false);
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

  test('says when the rule forbids what another asks for', () => {
    const repo = synced({ 'AGENTS.md': '## Always\n\n- Run `npm test`.\n' });
    expect(repo.cli(['add', 'Never run `npm test`']).stderr).toContain(
      'AGENTS.md:3: This rule asks for `npm test`',
    );
  });

  test.each([
    ['Never touch generated files', 2, 'No hook can enforce'],
    ['Never edit `proto/gen/`', 2, 'matches no file'],
    ['Never delete `db/migrations/001_shipments.sql`', 0, 'say this already'],
  ])('"%s" changes nothing', (rule, status, cause) => {
    const repo = synced();
    const run = repo.cli(['add', rule]);
    expect(run.stderr).toContain(cause);
    expect([run.status, changedFiles(repo)]).toEqual([status, []]);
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
    repo.cli(['init', '--yes', '--agents', 'claude-code,codex,gemini-cli,copilot,cursor,opencode']);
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

  test('works when the config is broken', () => {
    const repo = synced().write({ [CONFIG]: '{ oops' });
    expect([repo.cli(['remove']).status, repo.exists('.agents-init')]).toEqual([0, false]);
  });
});
