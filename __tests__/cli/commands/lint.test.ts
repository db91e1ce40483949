import fs from 'node:fs';
import { CONFIG_PATH } from '../../../src/model/layout.ts';
import { encodeText } from '../../../src/repo/text.ts';
import {
  BACKED_RULES,
  backedRepo,
  breakRule,
  OLD_MIGRATION,
  UNSYNCED_RULE,
} from '../../support/backed-repo.ts';
import { ScratchRepo } from '../../support/scratch-repo.ts';

const configWith = (fields) => ({ [CONFIG_PATH]: JSON.stringify({ agents: ['claude-code'], ...fields }) });

function lint(repo: ScratchRepo, ...flags: string[]) {
  const { status, stdout } = repo.cli(['lint', '--format', 'json', ...flags]);
  const { findings, suppressed } = JSON.parse(stdout);
  return { status, findings: findings.map(({ severity, check }) => `${severity} ${check}`), suppressed };
}

test.each([
  [[], 0],
  [['--fail-on', 'warning'], 1],
  [['--fail-on', 'notice'], 1],
  [['--fail-on', 'never'], 0],
])('a warning with %j exits %i', (flags, status) => {
  const repo = new ScratchRepo({ 'AGENTS.md': '# Notes\n' }, { git: false });
  expect(lint(repo, ...flags)).toMatchObject({ status, findings: ['warning missing-tier'] });
});

test.each([
  ['nothing', '', {}, { status: 1, findings: ['error unbacked-rule'], suppressed: 0 }],
  [
    'a comment',
    ' <!-- agents-init-ignore unbacked-rule: next week -->',
    {},
    { status: 0, findings: [], suppressed: 1 },
  ],
  [
    'an entry',
    '',
    { suppress: [{ check: 'unbacked-rule', file: 'AGENTS.md' }] },
    { status: 0, findings: [], suppressed: 1 },
  ],
  [
    'a severity',
    '',
    { checks: { 'unbacked-rule': 'notice' } },
    { status: 0, findings: ['notice unbacked-rule'], suppressed: 0 },
  ],
  ['"off"', '', { checks: { 'unbacked-rule': 'off' } }, { status: 0, findings: [], suppressed: 0 }],
])('what is left of an error when it is silenced by %s', (_name, comment, config, expected) => {
  const repo = backedRepo().write({
    'AGENTS.md': `${BACKED_RULES}${UNSYNCED_RULE.trimEnd()}${comment}\n`,
    ...configWith(config),
  });
  expect(lint(repo)).toEqual(expected);
});

test.each([
  [{ checks: { 'stale-paths': 'off' } }, [], /`checks.stale-paths`: there is no check[^]*stale-path\b/],
  [
    { suppress: [{ check: 'stale-path' }, { check: 'vague' }] },
    [],
    /`suppress.1.check`: there is no check `vague`/,
  ],
  [{}, ['--base', 'origin/main'], /no commit `origin\/main`/],
])('the config %j with %j exits 2 and names the cause', (config, flags, cause) => {
  const result = new ScratchRepo(configWith(config)).cli(['lint', ...flags]);
  expect(result).toEqual({ status: 2, stdout: '', stderr: expect.stringMatching(cause) });
});

describe('--base', () => {
  test.each(['.agents-init/policy.json', '.claude/settings.json'])(
    'a change may mend a corrupt %s',
    (file) => {
      const repo = backedRepo({ [file]: '{ "version": ', 'CLAUDE.md': '@absent.md\n@AGENTS.md\n' });
      repo.git('checkout', 'HEAD^', '--', file);
      expect(lint(repo, '--base', 'main').status).toBe(0);
    },
  );

  test('a change cannot excuse itself by dropping the rule or the check', () => {
    const repo = backedRepo();
    breakRule(repo);
    repo.write({
      'AGENTS.md': BACKED_RULES.replace(/- Never change.*\n/, '<!-- agents-init-ignore-file -->\n'),
    });
    repo.write(configWith({ checks: { 'rule-violated': 'off', 'rule-weakened': 'off' } }));
    const { status, findings } = lint(repo, '--base', 'main');
    expect([status, findings]).toEqual([
      1,
      expect.arrayContaining(['error rule-violated', 'warning rule-weakened']),
    ]);
  });

  test.each(['{ "agents": [', '{ "checks": { "renamed-check": "off" } }'])(
    'a change may mend the config %s',
    (broken) => {
      const repo = backedRepo({ [CONFIG_PATH]: broken }).write(configWith({}));
      expect(lint(repo, '--base', 'main')).toMatchObject({ status: 0, findings: [] });
    },
  );

  test.each([
    ['text', `${OLD_MIGRATION}:1:1  error  rule-violated`],
    ['github', `::error title=agents-init rule-violated,file=${OLD_MIGRATION},line=1`],
    ['markdown', '### ❌ agents-init failed: 1 new error'],
    ['sarif', '"baselineState": "new"'],
  ])('--format %s names the violation, from a subdirectory', (format, part) => {
    const repo = backedRepo();
    breakRule(repo);
    const result = repo.cli(['lint', '--base', 'main', '--format', format], { cwd: 'services/api' });
    expect(result).toEqual({ status: 1, stdout: expect.stringContaining(part), stderr: '' });
  });
});

describe('--fix', () => {
  const textWith = (directory: string, file: string) =>
    `${BACKED_RULES}\n## 布局 🚚  \n\n*\tStatuses:\u00a0see \`${file}\`.   \n\n\n`
      .replaceAll('db/migrations', directory)
      .replaceAll('\n', '\r\n');

  test.each(['utf-8', 'utf-8-bom', 'utf-16le', 'utf-16be'])(
    'mends a rename, letter case and the policy in %s, and no other byte',
    (encoding) => {
      const repo = backedRepo({
        'AGENTS.md': encodeText(textWith('db/migrations', 'services/api/Shipments.js'), encoding),
      });
      repo.git('mv', 'db/migrations', 'db/schema');
      repo.commit('Move the migrations');

      expect(repo.cli(['lint', '--fix']).stderr).toMatch(
        /Fixed AGENTS.md:13: db.migrations → db.schema[^]*Ran sync/,
      );
      expect(fs.readFileSync(repo.path('AGENTS.md'))).toEqual(
        encodeText(textWith('db/schema', 'services/api/shipments.js'), encoding),
      );
      expect(repo.read('.agents-init/policy.json')).toContain('db/schema/');

      repo.commit('Fix');
      expect(repo.cli(['lint', '--fix']).stderr).toBe('Nothing to fix.\n');
      expect(repo.git('status', '--porcelain')).toBe('');
    },
  );

  test('leaves a suppressed finding alone, and exits by what remains', () => {
    const text = `${BACKED_RULES}\n## Layout\n\nSee \`services/api/Shipments.js\`. <!-- agents-init-ignore stale-path -->\n`;
    const repo = backedRepo({ 'AGENTS.md': text.replace('\n## Layout', `${UNSYNCED_RULE}\n## Layout`) });
    expect(lint(repo, '--fix')).toEqual({ status: 0, findings: [], suppressed: 1 });
    expect(repo.git('diff', '--name-only')).not.toContain('AGENTS.md');
  });
});
