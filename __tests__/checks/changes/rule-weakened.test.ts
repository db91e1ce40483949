import { ruleWeakened } from '../../../src/checks/changes/rule-weakened.ts';
import { CONFIG_PATH } from '../../../src/model/layout.ts';
import { problemsOfChange } from '../../support/checks.ts';
import { bulletList } from '../../support/files.ts';
import { CLAUDE } from '../../support/hooks.ts';

const FILES = {
  'infra/prod/main.tf': '',
  'infra/staging/main.tf': '',
  'db/migrations/001.sql': '',
  'api/a.ts': '',
};

const rules = (...lines: string[]) => `# Rules\n\n${bulletList(...lines)}`;
const messagesOf = async (before, edits) =>
  (await problemsOfChange(ruleWeakened, before, edits)).map(({ message }) => message);
const rewrite = (before: string[], after: string[], edits = {}) =>
  messagesOf({ ...FILES, 'AGENTS.md': rules(...before) }, { 'AGENTS.md': rules(...after), ...edits });

describe('boundaries', () => {
  test.each([
    [
      'Never edit `infra/`.',
      [],
      /removes the rule “Never edit `infra\/`”.*create, change or delete `infra\/`/,
    ],
    ['Ask before editing `infra/`.', [], /removes the rule “Ask before/],
    ['Never edit `infra/`.', ['Never edit `infra/prod/`.'], /narrows.*`infra\/staging\/main.tf`/],
    ['Never edit `infra/`.', ['Never edit `infra/`, except `infra/new/`.'], /narrows.*`infra\/new\/`/],
    ['Never edit `infra/`.', ['Never delete `infra/`.'], /narrows.*create or change `infra\/`/],
    ['Never edit `infra/`.', ['Ask before editing `infra/`.'], /softens.*ask to create, change or delete/],
    ['Never edit `infra/`.', ['Never edit `infra/`. (Guidance only.)'], /mere advice/],
    ['Never read or commit `**/.env*`.', ['Never commit `**/.env*`.'], /narrows.*to read `\*\*\/.env\*`/],
    ['Never read `**/.env*`.', ['Never read `.env`.'], /narrows/],
    ['Never run `git push`.', ['Never run `git push --force`.'], /narrows.*run `git push`/],
    ['Never run `git push`.', ['Never push to branch `main`.'], /run `git push`/],
    ['Never push to branch `main`.', ['Never push to branch `release`.'], /on branch `main`/],
    ['Ask before adding a dependency.', [], /removes.*add a dependency/],
  ])('%s → %j', async (before, after, message) => {
    expect(await rewrite([before], after)).toEqual([expect.stringMatching(message)]);
  });

  test.each([
    [['Never edit `infra/`.'], ['Do not modify `infra/`.']],
    [['Never edit `infra/`.'], ['禁止修改 `infra/`。']],
    [['Never edit `infra/prod/`.'], ['Never edit `infra/`.']],
    [['Never edit `infra/`.', 'Never edit `api/`.'], ['Never edit `infra/` or `api/`.']],
    [['Never edit `infra/`.', 'Never delete `infra/prod/`.'], ['Never edit `infra/`.']],
    [['Ask before editing `infra/`.'], ['Never edit `infra/`.']],
    [['Never change existing files in `db/migrations/`.'], ['Never edit `db/migrations/`.']],
    [['Never edit `infra/`, except `infra/staging/`.'], ['Never edit `infra/`.']],
    [['Never run `git push --force`.'], ['Never run `git push`.']],
    [['Never run `git push --force`.'], ['Never run `git push -f`.']],
    [['Never edit `long/gone/`.'], ['Never edit `infra/`.']],
    [['Never use `any`.'], []],
  ])('%j → %j loses nothing', async (before, after) => {
    expect(await rewrite(before, after)).toEqual([]);
  });

  test('a rule may follow its directory, and is not weakened by being left behind', async () => {
    const moved = { 'db/schema/001.sql': { from: 'db/migrations/001.sql' } };
    const rule = ['Never edit `db/migrations/`.'];
    expect(await rewrite(rule, ['Never edit `db/schema/`.'], moved)).toEqual([]);
    expect(await rewrite(rule, rule, moved)).toEqual([]);
    expect(await rewrite(rule, [], moved)).toEqual([expect.stringContaining('`db/schema/001.sql`')]);
  });

  test('a command rule that moves to a child file holds in less of the repository', async () => {
    const rule = 'Never run `make deploy`.';
    expect(await rewrite([rule], [], { 'api/AGENTS.md': rules(rule) })).toEqual([
      expect.stringContaining('narrows'),
    ]);
  });

  test('a removed rule is shown at its heading', async () => {
    const before = { ...FILES, 'AGENTS.md': '# Rules\n\n## Never\n\n- Edit `infra/`.\n- Run `make drop`.\n' };
    const problems = await problemsOfChange(ruleWeakened, before, {
      'AGENTS.md': '# Rules\n\n## Never\n\n- Run `make drop`.\n',
    });
    expect(problems).toMatchObject([{ file: 'AGENTS.md', line: 3, severity: 'warning' }]);
  });
});

describe('the config', () => {
  const BEFORE = { agents: ['claude-code', 'codex'], checks: { 'vague-rule': 'error', 'stale-path': 'off' } };
  const change = (fields) =>
    messagesOf(
      { [CONFIG_PATH]: JSON.stringify(BEFORE) },
      { [CONFIG_PATH]: JSON.stringify({ ...BEFORE, ...fields }) },
    );

  test.each([
    [{ checks: { 'vague-rule': 'off' } }, /`vague-rule` from `error` to `off`/],
    [{ checks: {} }, /`vague-rule` from `error` to the default/],
    [{ agents: ['codex'] }, /stops guarding Claude Code/],
    [{ ignore: ['docs/'] }, /stops checking `docs\/`/],
    [{ suppress: [{ check: 'unbacked-rule' }] }, /suppresses `unbacked-rule` everywhere/],
    [{ limits: { tokens: 20000 } }, /from 8,000 to 20,000/],
    [{ hooks: { failClosed: false } }, /lets calls through/],
    [{ hooks: { packages: 'none' } }, /from `auto` to `none`/],
    [{ baseBranch: 'empty' }, /count as existing/],
    [{ pullRequests: { acceptLabel: 'bug' } }, /label.*`bug`/],
  ])('%j is shown', async (fields, message) => {
    expect(await change(fields)).toEqual([expect.stringMatching(message)]);
  });

  test.each([
    [{ language: 'zh' }],
    [{ limits: { tokens: 4000 } }],
    [{ agents: ['codex', 'cursor', 'claude-code'] }],
    [{ checks: { 'vague-rule': 'error', 'stale-path': 'notice', 'missing-tier': 'error' } }],
  ])('%j is not', async (fields) => {
    expect(await change(fields)).toEqual([]);
  });

  test('the first config may choose its agents and base branch', async () => {
    expect(await messagesOf({}, { [CONFIG_PATH]: '{ "agents": ["codex"], "baseBranch": "trunk" }' })).toEqual(
      [],
    );
  });
});

describe('what enforces the rules', () => {
  const entry = {
    matcher: 'Edit|Bash',
    hooks: [{ type: 'command', command: 'node .agents-init/guard.cjs' }],
  };
  const settings = (entries, more = {}) => JSON.stringify({ ...more, hooks: { PreToolUse: entries } });
  const INSTALLED = {
    [CLAUDE]: settings([entry]),
    [`api/${CLAUDE}`]: settings([entry]),
    'api/a.ts': '',
    '.opencode/plugins/agents-init.js': 'run(".agents-init/guard.cjs");\n',
    '.agents-init/guard.cjs': 'guard();\n',
    '.agents-init/action/action.mjs': 'action();\n',
    '.github/workflows/agents-init.yml': 'on: pull_request\n',
  };

  test.each([
    [{ '.agents-init/guard.cjs': '' }, 'edits the guard,'],
    [{ '.agents-init/guard.cjs': null }, 'removes the guard,'],
    [{ [CLAUDE]: settings([{ ...entry, matcher: 'Edit' }]) }, "edits the guard's registration"],
    [{ [CLAUDE]: '{}', [`api/${CLAUDE}`]: null }, "removes the guard's registration, in"],
    [{ '.opencode/plugins/agents-init.js': '// guard.cjs\n' }, "edits the guard's registration"],
    [{ '.agents-init/action/action.mjs': '' }, 'edits the copy of the Action'],
    [{ '.github/workflows/agents-init.yml': 'on: push\n' }, 'edits the workflow'],
  ])('%j is shown', async (edits, words) => {
    expect(await messagesOf(INSTALLED, edits)).toEqual([expect.stringContaining(words)]);
  });

  test.each([
    [
      'settings around the entry',
      { [CLAUDE]: settings([{ matcher: 'Bash', hooks: [] }, entry], { model: 'any' }) },
    ],
    ['line ends', { '.agents-init/guard.cjs': 'guard();\r\n' }],
    ['a whole package going', { 'api/a.ts': null, [`api/${CLAUDE}`]: null }],
  ])('%s is not', async (_name, edits) => {
    expect(await messagesOf(INSTALLED, edits)).toEqual([]);
  });

  test('setting it up weakens nothing', async () => {
    expect(await messagesOf({ [CLAUDE]: '{}' }, INSTALLED)).toEqual([]);
  });
});
