import fs from 'node:fs';
import path from 'node:path';
import { WORKFLOW_PATH } from '../../../src/model/layout.ts';
import { ALL_AGENTS, changedFiles, findingsOf } from '../../support/cli.ts';
import { logisticsRepo } from '../../support/logistics.ts';
import { scratchDirectory, ScratchRepo } from '../../support/scratch-repo.ts';

function init(repo, ...args) {
  const run = repo.cli(['init', '--yes', ...args]);
  if (run.status !== 0) throw new Error(`init ended with ${run.status}:\n${run.stdout}${run.stderr}`);
  return run;
}

function answersFile(answers) {
  const file = path.join(scratchDirectory(), 'answers.json');
  fs.writeFileSync(file, JSON.stringify(answers));
  return file;
}

const restrictionsOf = (repo) =>
  JSON.parse(repo.read('.agents-init/policy.json')).rules.map(({ id, tier, restrictions }) => ({
    id,
    tier,
    restrictions,
  }));

describe('init --yes', () => {
  test.each([
    ['a monorepo', () => logisticsRepo(), []],
    ['a monorepo, for six agents', () => logisticsRepo(), ['--agents', ALL_AGENTS]],
    ['a monorepo, in Chinese', () => logisticsRepo(), ['--lang', 'zh']],
    ['a repository with no commit', () => new ScratchRepo(), []],
    ['a repository with a CLAUDE.md', () => logisticsRepo({ 'CLAUDE.md': '# Notes\n\nBe brief.\n' }), []],
    [
      'empty settings and manifests',
      () => new ScratchRepo({ 'package.json': '', '.claude/settings.json': '', 'AGENTS.md': '' }),
      [],
    ],
  ])('in %s passes lint with no finding, and a second run changes nothing', (_, make, args) => {
    const repo = make();
    init(repo, ...args);
    expect(findingsOf(repo)).toEqual([]);
    expect(repo.read('AGENTS.md').split('\n').length).toBeLessThan(60);
    repo.commit('Onboard');
    expect(init(repo, ...args).stdout).toContain('Nothing to change');
    expect(changedFiles(repo)).toEqual([]);
  });

  test('protects the migrations, explains why beside them, and lists that file', () => {
    const repo = logisticsRepo();
    repo.cli(['--yes'], { cwd: 'services/api' });
    expect(repo.read('AGENTS.md')).toMatch(
      /## Never\n\n- Never change existing files in `db\/migrations\/`[^]*- `db\/migrations\/AGENTS.md`/,
    );
    expect(repo.read('db/migrations/AGENTS.md')).toMatch(/^# `db\/migrations\/`\n[^]*Why: /);
  });

  test('gives the same policy in both languages', () => {
    const [english, chinese] = [logisticsRepo(), logisticsRepo()];
    init(english);
    init(chinese, '--lang', 'zh');
    expect(chinese.read('AGENTS.md')).toContain('## 禁止');
    expect(restrictionsOf(chinese)).toEqual(restrictionsOf(english));
  });

  test("keeps the team's text, settings and line ends", () => {
    const settings = '{\r\n\t"model": "theirs",\r\n\t"env": { "A": "1" }\r\n}\r\n';
    const repo = logisticsRepo({
      'AGENTS.md': '# Ours\r\n\r\n## Style\r\n\r\nUse tabs.\r\n',
      '.claude/settings.json': settings,
    });
    init(repo);
    expect(repo.read('AGENTS.md')).toMatch(
      /^# Ours\r\n\r\n## Commands\r\n[^]*\r\n## Style\r\n\r\nUse tabs\.\r\n$/,
    );
    expect(repo.read('.claude/settings.json')).toMatch(
      /^\{\r\n\t"model": "theirs",\r\n\t"env": \{ "A": "1" \},\r\n\t"/,
    );
    expect(repo.read('AGENTS.md') + repo.read('.claude/settings.json')).not.toMatch(/[^\r]\n/);
  });

  test.each([
    ['project_doc_max_bytes = 32_768 # Ours.\n', 'project_doc_max_bytes = 40960 # Ours.\n'],
    [
      '[profiles.a]\nproject_doc_max_bytes = 1\n',
      'project_doc_max_bytes = 40960\n[profiles.a]\nproject_doc_max_bytes = 1\n',
    ],
  ])("raises Codex's limit in %j when the new text would push a child file over it", (settings, raised) => {
    const repo = logisticsRepo({
      'AGENTS.md': '# Ours\n',
      'services/api/AGENTS.md': 'Some words.\n'.repeat(2725),
      '.codex/config.toml': settings,
    });
    expect(init(repo).stderr).toContain('raises it to 40,960');
    expect(repo.read('.codex/config.toml')).toBe(raised);
    expect(findingsOf(repo).map(({ check }) => check)).not.toContain('load-budget');
  });

  test.each([
    ['UTF-16', { 'AGENTS.md': Buffer.from('\uFEFF# Ours\n', 'utf16le') }, 'save `AGENTS.md` as UTF-8'],
    ['an ignored script', { '.gitignore': '*.mjs\n' }, 'git add --force .agents-init/action/action.mjs'],
  ])('warns of %s', (_, files, warning) => {
    expect(init(logisticsRepo(files)).stderr).toContain(warning);
  });

  test('does not bring back a rule that the team took out', () => {
    const repo = logisticsRepo();
    init(repo, '--answers', answersFile({ never: ['Never run `npm publish`.'] }));
    expect(init(repo).stderr).toMatch(/Not taken[^]*`db\/migrations\/`/);
    expect(repo.read('AGENTS.md')).not.toContain('Never change existing files');
  });
});

describe('the workflow', () => {
  test('uses a local copy of the Action until it is given a reference', () => {
    const repo = logisticsRepo();
    init(repo);
    expect(repo.read(WORKFLOW_PATH)).toContain('- uses: ./.agents-init/action\n');
    expect(repo.read('.agents-init/action/action.yml')).toContain('main: action.mjs');

    repo.write({ [WORKFLOW_PATH]: repo.read(WORKFLOW_PATH).replaceAll('ubuntu-latest', 'self-hosted') });
    init(repo, '--action-ref', 'owner/name@v1');
    expect(repo.read(WORKFLOW_PATH).match(/- uses: owner\/name@v1\n/g)).toHaveLength(2);
    expect(repo.read(WORKFLOW_PATH)).toContain('runs-on: self-hosted');
    expect(repo.exists('.agents-init/action')).toBe(false);

    init(repo, '--action-ref', 'owner/name@v2');
    expect(repo.read(WORKFLOW_PATH).match(/owner\/name@.*/g)).toEqual(['owner/name@v2', 'owner/name@v2']);
  });
});

describe('--answers', () => {
  test.each(['en', 'zh'])(
    'in %s, a note repeated in a child file is no rule there, and the root is no child',
    (language) => {
      const repo = logisticsRepo();
      const rule = {
        restriction: { type: 'path', paths: ['db/'] },
        instead: 'ask. Do not run `npm run lint`',
        why: 'never edit `services/`',
      };
      init(
        repo,
        '--answers',
        answersFile({
          language,
          ask: ['Ask before adding a dependency.'],
          always: [],
          never: [rule],
          children: ['db', '.'],
        }),
      );
      expect(repo.read('db/AGENTS.md')).toContain('Do not run `npm run lint`');
      expect(restrictionsOf(repo).map(({ id }) => id)).toEqual(['add-dependency', 'edit-db']);
      expect(findingsOf(repo)).toEqual([]);
    },
  );

  test('from another repository leaves out what is not here, and says so', () => {
    const repo = logisticsRepo();
    const { stderr } = init(
      repo,
      '--answers',
      answersFile({
        commands: [{ purpose: 'build', command: 'npm run compile' }],
        never: [
          {
            restriction: { type: 'path', paths: ['proto\\gen\\', '.\\services\\api\\src\\'] },
            why: 'a & b <c>',
          },
          'Never log customer addresses.',
        ],
        children: ['services/gone/', 'services/api/'],
      }),
    );
    expect(repo.read('AGENTS.md')).toContain(
      '- Never edit `services/api/src/`. Why: a & b <c>.\n- Never log customer addresses. (Guidance only.)\n',
    );
    for (const absent of ['npm run compile', 'proto/gen/', 'services/gone/']) {
      expect(stderr).toContain(absent);
      expect(repo.read('AGENTS.md')).not.toContain(absent);
    }
    expect(findingsOf(repo)).toEqual([]);
  });
});

describe('nothing is written', () => {
  test('by --dry-run, which shows the text', () => {
    const repo = logisticsRepo();
    const { status, stdout } = repo.cli(['init', '--dry-run']);
    expect([status, changedFiles(repo)]).toEqual([0, []]);
    expect(stdout).toContain('+ - Never change existing files in `db/migrations/`');
  });

  test.each([
    ['a closed stdin', {}, () => [], 'needs a terminal'],
    ['a mistyped command', {}, () => ['lnit'], "unknown command 'lnit'"],
    ['an unknown agent', {}, () => ['-y', '--agents', 'claude'], 'There is no agent "claude"'],
    ['a malformed reference', {}, () => ['-y', '--action-ref', 'a b'], 'OWNER/REPOSITORY@REF'],
    [
      'a missing answers file',
      {},
      () => ['--answers', 'none.json'],
      'Cannot read the answers file none.json',
    ],
    ['a misspelt answer', {}, () => ['--answers', answersFile({ nevr: [] })], 'unknown key `nevr`'],
    ['an ignored root file', { '.gitignore': 'AGENTS.md\n' }, () => ['-y'], 'git ignores AGENTS.md'],
    [
      'a root file in other letter case',
      { 'agents.md': 'Be brief.\n' },
      () => ['-y'],
      'git mv agents.md AGENTS.md',
    ],
    ['broken settings', { '.claude/settings.json': '{ "hooks": ' }, () => ['-y'], '.claude/settings.json'],
    [
      'Markdown in a legacy encoding',
      { 'AGENTS.md': Buffer.from('# Café\n', 'latin1') },
      () => ['-y'],
      'Save it as UTF-8',
    ],
    [
      'a link out of the repository',
      { 'AGENTS.md': { linkTo: '../theirs.md' } },
      () => ['-y'],
      'out of the repository',
    ],
  ])('after %s', (_, files, args, cause) => {
    const repo = logisticsRepo(files);
    const { status, stderr } = repo.cli(args());
    expect(stderr).toContain(cause);
    expect([status, changedFiles(repo)]).toEqual([2, []]);
  });
});

describe('after init, lint fails when', () => {
  test.each([
    ['the hook entry is removed', (repo) => repo.write({ '.codex/hooks.json': '{}' }), 'hook-inactive'],
    [
      'the guard is edited',
      (repo) => repo.write({ '.agents-init/guard.cjs': 'process.exit(0);\n' }),
      'hook-inactive',
    ],
    [
      'a rule is added without sync',
      (repo) =>
        repo.write({
          'AGENTS.md': repo.read('AGENTS.md').replace('## Never\n\n', '$&- Never edit `README.md`.\n'),
        }),
      'unbacked-rule',
    ],
  ])('%s, until sync mends it', (_, spoil, check) => {
    const repo = logisticsRepo();
    init(repo, '--agents', 'claude-code,codex');
    spoil(repo);
    expect(repo.cli(['lint']).status).toBe(1);
    expect(findingsOf(repo)).toContainEqual(expect.objectContaining({ check, severity: 'error' }));
    expect(repo.cli(['sync', '--check']).status).toBe(1);
    repo.cli(['sync']);
    expect(findingsOf(repo)).toEqual([]);
  });
});
