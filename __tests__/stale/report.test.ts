import { spawnSync } from 'node:child_process';
import { lintProject } from '../../src/lint/index.ts';
import { suppressor } from '../../src/lint/suppression.ts';
import { buildReport } from '../../src/stale/index.ts';
import { bulletList, GENERATED_GO } from '../support/files.ts';
import { countGitCalls } from '../support/git-calls.ts';
import { projectAt } from '../support/project.ts';
import { ScratchRepo } from '../support/scratch-repo.ts';

const NOW = new Date('2031-06-15T12:00:00Z');
const daysAgo = (days: number) => new Date(NOW.getTime() - days * 86_400_000).toISOString();

// Backing has tests of its own below; the others need no guard.
const config = (more = {}) =>
  JSON.stringify({ checks: { 'unbacked-rule': 'off', 'hook-inactive': 'off' }, ...more });
const never = (...rules: string[]) => `## Never\n\n${bulletList(...rules)}`;
const FROZEN = 'Never change existing files in `db/migrations/`.';

function started(agents: string, files = {}, days = 400) {
  const repo = new ScratchRepo().write({
    'AGENTS.md': agents,
    '.agents-init/config.json': config(),
    'db/migrations/001_a.sql': 'a',
    ...files,
  });
  repo.commit('Start', daysAgo(days));
  return repo;
}

function keepChanging(repo: ScratchRepo, times: number, file: (turn: number) => string, days = 30) {
  return Array.from({ length: times }, (_, turn) =>
    repo.write({ [file(turn)]: `${days} ${turn}` }).commit('Change', daysAgo(days)),
  );
}

async function reportOf({ root }: ScratchRepo) {
  const project = projectAt(root);
  const { findings } = await lintProject(project);
  return buildReport(project, {
    now: NOW,
    findings,
    isSuppressed: suppressor(project.config, project.files),
  });
}

const entriesOf = async (repo: ScratchRepo) => (await reportOf(repo)).entries;
const kindsOf = async (repo: ScratchRepo) => (await entriesOf(repo)).map(({ kind }) => kind);

describe('a clean repository', () => {
  test('has no entry, however old its rules and however many migrations it gains', async () => {
    const repo = started(never(FROZEN, 'Never read or commit `.env`.'), {}, 2000);
    keepChanging(repo, 12, (turn) => `db/migrations/1${turn}_next.sql`);
    expect(await reportOf(repo)).toEqual({ date: '2031-06-15', history: 'full', entries: [], firings: [] });
  });

  test.each([
    ['no commit', true],
    ['no git', false],
  ])('with %s says that it has no history', async (_, git) => {
    const repo = new ScratchRepo({}, { git }).write({
      'AGENTS.md': never(FROZEN),
      '.agents-init/config.json': config(),
      'db/migrations/1_a.sql': '',
      'app/migrations/1_a.sql': '',
    });
    expect(await reportOf(repo)).toMatchObject({ history: 'none', entries: [] });
  });
});

describe('what has gone', () => {
  test('a moved path comes with its commit and its new name', async () => {
    const repo = started('Rates are in `src/rates.ts`.\n', { 'src/rates.ts': 'rates', 'src/app.ts': 'app' });
    repo.git('mv', 'src/rates.ts', 'src/prices.ts');
    const moved = repo.commit('Rename', '2031-05-01T12:00:00Z');
    const [entry] = await entriesOf(repo);
    expect(entry).toMatchObject({ kind: 'gone', file: 'AGENTS.md', line: 1, subject: 'src/rates.ts' });
    expect(entry.evidence).toContain(`\`src/prices.ts\` in ${moved.slice(0, 7)} (2031-05-01)`);
  });

  test('a boundary whose directory moved is reported once', async () => {
    const repo = started(never('Never edit `legacy/core/`.'), { 'legacy/core/a.c': 'a', 'legacy/b.c': 'b' });
    repo.git('mv', 'legacy/core', 'legacy/kernel');
    repo.commit('Move', daysAgo(3));
    expect(await entriesOf(repo)).toMatchObject([
      { kind: 'matches-nothing', evidence: expect.stringContaining('legacy/kernel') },
    ]);
  });

  test('a boundary that only its child file keeps alive matches nothing', async () => {
    const repo = started(never('Never edit `legacy/`.'), {
      'legacy/a.c': 'a',
      'legacy/AGENTS.md': '# legacy\n',
    });
    const removed = repo.remove('legacy/a.c').commit('Remove', daysAgo(3));
    expect(await entriesOf(repo)).toMatchObject([
      { kind: 'matches-nothing', subject: 'legacy/', evidence: expect.stringContaining(removed.slice(0, 7)) },
    ]);
  });

  test('a rule written to keep removed files away is left alone', async () => {
    const repo = started('# Shop\n', { 'legacy/a.c': 'a', 'legacy/.gitkeep': '' });
    repo.remove('legacy/a.c').commit('Remove', daysAgo(30));
    repo.write({ 'AGENTS.md': never('Never edit `legacy/`.') }).commit('Rule', daysAgo(20));
    expect(await kindsOf(repo)).toEqual([]);
  });
});

describe('rules that commits keep breaking', () => {
  const oldMigration = () => 'db/migrations/001_a.sql';

  test('names the commits, and the file to except', async () => {
    const repo = started(never(FROZEN));
    const commits = keepChanging(repo, 3, oldMigration);
    const [entry, ...others] = await entriesOf(repo);
    expect([entry.kind, entry.line, others]).toEqual(['often-broken', 3, []]);
    for (const commit of commits) expect(entry.evidence).toContain(commit.slice(0, 7));
    expect(entry.action).toMatch(/`db\/migrations\/001_a.sql` must keep changing/);
  });

  test.each([
    ['twice is no habit', never(FROZEN), 2, oldMigration],
    ['Ask first may have been asked', '- Ask before editing `db/migrations/`.\n', 3, oldMigration],
    ['regenerating is normal', never('Never edit `src/generated/`.'), 3, () => 'src/generated/api.ts'],
    ['updating a lockfile is normal', never('Never edit `yarn.lock`.'), 3, () => 'yarn.lock'],
  ])('%s', async (_, agents, times, file) => {
    const repo = started(agents);
    keepChanging(repo, times, file);
    expect(await kindsOf(repo)).toEqual([]);
  });

  test.each([
    ['CRLF and a BOM', (text: string) => `\uFEFF${text.replaceAll('\n', '\r\n')}`],
    ['UTF-16', (text: string) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
  ])('in a file saved with %s', async (_, save) => {
    const repo = started('', { 'AGENTS.md': save(`- ${FROZEN}\n`) });
    keepChanging(repo, 3, oldMigration);
    expect(await kindsOf(repo)).toEqual(['often-broken']);
  });

  test('commits from before the rule, or from long ago, do not count', async () => {
    const repo = started(never(FROZEN));
    keepChanging(repo, 3, oldMigration, 200);
    keepChanging(repo, 3, () => 'app/main.c', 20);
    repo.write({ 'AGENTS.md': never(FROZEN, 'Never edit `app/`.') }).commit('Rule', daysAgo(10));
    expect(await kindsOf(repo)).toEqual([]);
  });

  test('mending a new migration before its branch is merged breaks nothing', async () => {
    const repo = started(never(FROZEN));
    repo.git('checkout', '-qb', 'topic');
    keepChanging(repo, 4, () => 'db/migrations/002_b.sql');
    repo.git('checkout', '-q', 'main');
    repo.git('merge', '-q', '--no-ff', '--no-commit', 'topic');
    repo.commit('Merge', daysAgo(20));
    expect(await kindsOf(repo)).toEqual([]);
  });
});

test.each([
  ['2031-05', ['review-due']],
  ['2031-06', []],
  ['2031-06-14', ['review-due']],
  ['2031-06-15', []],
])('on 2031-06-15, `Review: %s` gives %j', async (date, kinds) => {
  expect(await kindsOf(started(never(`${FROZEN} Review: ${date}.`)))).toEqual(kinds);
});

describe('old rules whose subject has changed', () => {
  const ASK = '- Ask before editing `billing/`.';
  const filesIn = (directory: string, length: number) =>
    Object.fromEntries(Array.from({ length }, (_, at) => [`${directory}/${at}.py`, 'old']));
  const FILES = { ...filesIn('billing', 6), ...filesIn('shop', 30) };

  test.each([
    ['a boundary', ASK, 400, 6, ['subject-changed']],
    ['not guidance, which expects work there', '- Never use floats in `billing/`.', 400, 6, []],
    ['a young rule', ASK, 100, 6, []],
    ['many commits to few of the files', ASK, 400, 2, []],
    ['a rule with a review date', `${ASK} Review: 2032-01.`, 400, 6, []],
  ])('%s', async (_, rule, days, spread, kinds) => {
    const repo = started(`${rule}\n`, FILES, days);
    keepChanging(repo, 10, (turn) => `billing/${turn % spread}.py`);
    expect(await kindsOf(repo)).toEqual(kinds);
  });

  test('guidance whose directory now holds other files', async () => {
    const repo = started('- Never use floats in `billing/`.\n', FILES).remove('billing');
    keepChanging(repo, 10, (turn) => `billing/${turn}.rs`);
    expect(await entriesOf(repo)).toMatchObject([
      { kind: 'subject-changed', evidence: expect.stringContaining('removed 6 of the 6 files') },
    ]);
  });

  test('in a shallow clone, no date is guessed', async () => {
    const repo = started(`${ASK}\n`, FILES);
    keepChanging(repo, 12, (turn) => `billing/${turn % 6}.py`, 300);
    expect((await entriesOf(repo))[0].evidence).toMatch(/\(2030-05-11\).*12 commits.*6 of the 6 files/);
    expect(await reportOf(repo.clone('--depth=12'))).toMatchObject({ history: 'shallow', entries: [] });
  });
});

describe('directories that no rule covers', () => {
  const NEW = {
    'search/migrations/0001_index.sql': 'i',
    'rpc/stubs/a.go': GENERATED_GO,
    'rpc/stubs/b.go': GENERATED_GO,
    'rpc/server.go': '',
  };

  test('new ones come with their commit and the rule to add', async () => {
    const repo = started(never(FROZEN));
    const added = repo.write({ ...NEW, 'test/migrations/1_a.sql': '' }).commit('Add', daysAgo(5));
    const entries = await entriesOf(repo);
    expect(entries.map(({ action }) => action.split(': ')[1]).sort()).toEqual([
      'Never change existing files in `search/migrations/`.',
      'Never edit `rpc/stubs/`.',
    ]);
    for (const { evidence } of entries) expect(evidence).toContain(added.slice(0, 7));
  });

  test('one that was there when the rules were set up was a choice', async () => {
    const repo = started('# Shop\n');
    repo.write(NEW).commit('Add', daysAgo(50));
    repo.write({ '.agents-init/policy.json': '{}' }).commit('Set up', daysAgo(40));
    keepChanging(repo, 2, (turn) => `search/migrations/100${turn}_more.sql`);
    expect(await kindsOf(repo)).toEqual([]);
    expect(await kindsOf(repo.clone('--depth=2'))).toEqual([]);
  });

  test.each([
    ['a rule that covers it', { 'AGENTS.md': never('Never change existing files in `*/migrations/`.') }],
    [
      'the config',
      {
        '.agents-init/config.json': config({
          suppress: [{ check: 'uncovered-directory', subject: 'search/migrations/' }],
        }),
      },
    ],
  ])('%s settles it', async (_, files) => {
    const repo = started(never(FROZEN));
    repo.write({ 'search/migrations/0001_index.sql': '', ...files }).commit('Add', daysAgo(5));
    expect(await kindsOf(repo)).toEqual([]);
  });
});

describe('size limits', () => {
  const ofSize = (bytes: number) => 'Keep it simple.\n\n'.repeat(2000).slice(0, bytes);
  const codex = { '.agents-init/config.json': config({ agents: ['codex'], limits: { tokens: 100_000 } }) };

  test.each([
    ['growing near the limit', 20_000, 28_000, [/28,000 of 32,768 bytes \(85%\).*grew by 8,000 bytes/]],
    ['near the limit and steady', 28_000, 28_000, []],
    ['growing far from the limit', 1_000, 20_000, []],
    ['over the limit', 28_000, 33_000, [/Codex reads only 32,768/]],
  ])('%s', async (_, before, after, evidence) => {
    const repo = started(ofSize(before), codex);
    repo.write({ 'AGENTS.md': ofSize(after) }).commit('Grow', daysAgo(5));
    expect((await entriesOf(repo)).map((entry) => entry.evidence)).toEqual(
      evidence.map((text) => expect.stringMatching(text)),
    );
  });

  test('the token budget counts too', async () => {
    const repo = started('Short.\n', {
      '.agents-init/config.json': config({ agents: ['codex'], limits: { tokens: 450 } }),
    });
    repo.write({ 'AGENTS.md': ofSize(1700) }).commit('Grow', daysAgo(5));
    expect(await entriesOf(repo)).toMatchObject([
      { kind: 'near-limit', evidence: expect.stringMatching(/about 400 of 450 tokens/) },
    ]);
  });
});

test('an entry keeps its id when its line moves, and a comment dismisses it', async () => {
  const overdue = `${FROZEN} Review: 2030-01.`;
  const repo = started(never(overdue));
  const [before] = await entriesOf(repo);
  expect(await entriesOf(repo.write({ 'AGENTS.md': `# Shop\n\n${never(overdue)}` }))).toEqual([
    { ...before, line: 5 },
  ]);
  expect(
    await entriesOf(repo.write({ 'AGENTS.md': never(`${overdue} <!-- agents-init-ignore review-due -->`) })),
  ).toEqual([]);
});

test('the number of git calls does not grow with the rules', async () => {
  async function callsFor(rules: number) {
    const parts = Array.from({ length: rules }, (_, at) => `part${at}`);
    const agents = never(
      ...parts.flatMap((part) => [`Never edit \`${part}/old/\`.`, `Never edit \`${part}/kept/\`.`]),
    );
    const files = parts.flatMap((part) =>
      ['old', 'kept'].map((name) => [`${part}/${name}/a.c`, part + name]),
    );
    const repo = started(agents, Object.fromEntries(files));
    for (const part of parts) repo.remove(`${part}/old`);
    repo.commit('Remove', daysAgo(5));
    return countGitCalls(async () => {
      expect(await entriesOf(repo)).toHaveLength(rules);
    });
  }
  expect(await callsFor(30)).toBe(await callsFor(2));
});

describe('through the command line', () => {
  test('counts what the guard refused, and reports a hook that was taken out', () => {
    const repo = new ScratchRepo({
      'AGENTS.md': never(FROZEN, 'Never run `git push --force`.'),
      'db/migrations/001_a.sql': 'a',
    });
    repo.cli(['sync', '--agents', 'claude-code']);
    repo.commit('Set up');
    expect(repo.cli(['report'])).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/^## .*nothing is stale\n$/),
    });

    const input = JSON.stringify({
      cwd: repo.root,
      hook_event_name: 'PreToolUse',
      tool_name: 'Bash',
      tool_input: { command: 'git push -f' },
    });
    const guard = [repo.path('.agents-init/guard.cjs'), '--agent', 'claude-code'];
    for (let turn = 0; turn < 2; turn++) spawnSync(process.execPath, guard, { input, env: repo.env });
    repo.write({ '.claude/settings.json': '{}' });

    const { status, stdout } = repo.cli(['report', '--format', 'json'], { cwd: 'db' });
    const report = JSON.parse(stdout);
    expect([status, report.version]).toEqual([0, 1]);
    expect(report.firings.map(({ text, count }) => [text, count])).toEqual([
      ['Never run `git push --force`.', 2],
      [FROZEN, 0],
    ]);
    expect(new Set(report.entries.map(({ kind }) => kind))).toEqual(new Set(['lost-backing']));
  });
});
