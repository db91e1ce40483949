// Every command, in the kinds of checkout that people work in.
import { findingsOf } from '../support/cli.ts';
import { ScratchRepo } from '../support/scratch-repo.ts';

const MIGRATIONS = 'donne\u0301es [v2]/migrations';
const PAGE = 'app/网站 one/[id]';
const FILES = {
  Makefile: 'test:\n\t@true\n',
  [`${MIGRATIONS}/001_orders.sql`]: '',
  [`${MIGRATIONS}/002_totals.sql`]: '',
  [`${PAGE}/page.tsx`]: '',
  'lib/a.js': '',
};

function withHistory(files = {}) {
  const repo = new ScratchRepo({ ...FILES, ...files });
  repo.write({ 'lib/a.js': 'changed' }).commit('Change');
  return repo;
}

function after(repo: ScratchRepo, ...gitArguments: string[]) {
  repo.git(...gitArguments);
  return repo;
}

function worktree() {
  const repo = new ScratchRepo({}, { git: false });
  withHistory().git('worktree', 'add', '-q', '-b', 'topic', repo.root);
  return repo;
}

const ADD_SUBMODULE = ['-c', 'protocol.file.allow=always', 'submodule', 'add', '-q'];
const LOOPS = {
  a: { linkTo: 'b' },
  b: { linkTo: 'a' },
  'lib/up': { linkTo: '..' },
  'lib/AGENTS.md': { linkTo: 'AGENTS.md' },
};

test.each([
  ['no git', 'none', () => new ScratchRepo(FILES, { git: false })],
  ['no commits yet', 'none', () => new ScratchRepo().write(FILES)],
  ['a detached head', 'full', () => after(withHistory(), 'checkout', '-q', 'HEAD^')],
  ['a shallow clone', 'shallow', () => withHistory().clone('--depth=1')],
  ['a sparse clone', 'full', () => withHistory().clone('--sparse')],
  ['a worktree', 'full', worktree],
  ['a submodule', 'full', () => after(withHistory(), ...ADD_SUBMODULE, withHistory().root, 'other')],
  ['link loops', 'full', () => withHistory(LOOPS)],
])('every command works with %s', (_, history, make) => {
  const repo = make();
  const succeeds = (...args: string[]) => {
    const run = repo.cli(args);
    expect(run).toMatchObject({ status: 0 });
    return run.stdout;
  };
  const json = (...args: string[]) => JSON.parse(succeeds(...args, '--format', 'json'));

  expect(succeeds('init', '--yes', '--agents', 'codex')).toContain('Proven');
  expect(succeeds('add', `Never edit \`${PAGE}/\``)).toContain('Proven');
  expect(findingsOf(repo, '--fix')).toEqual([]);
  expect(succeeds('sync', '--check')).toContain('Up to date');
  expect(json('rules').rules.filter(({ tier }) => tier === 'never')).toMatchObject([
    { targets: [`${MIGRATIONS.normalize()}/`], backing: { codex: 'blocks' } },
    { targets: [`${PAGE}/`], backing: { codex: 'blocks' } },
  ]);
  const { files } = json('explain', MIGRATIONS, '--agent', 'codex');
  expect(files).toContainEqual(expect.objectContaining({ path: `${MIGRATIONS}/AGENTS.md`, when: 'start' }));
  expect(json('report')).toMatchObject({ history, entries: [] });
  expect(repo.cli(['lint', '--base', 'HEAD']).status).toBe(history === 'none' ? 2 : 0);
  succeeds('remove');
  expect([repo.exists('.agents-init'), repo.exists('.codex')]).toEqual([false, false]);
});

test('a change to a file with accents or brackets in its path is held against its rule', () => {
  const repo = new ScratchRepo({
    ...FILES,
    'AGENTS.md': `Never edit \`${MIGRATIONS.normalize()}/\` or \`${PAGE}/\`.\n`,
    'app/网站 one/i/page.tsx': '',
  });
  const edited = [`${PAGE}/page.tsx`, `${MIGRATIONS}/001_orders.sql`];
  repo.write(Object.fromEntries([...edited, 'app/网站 one/i/page.tsx'].map((file) => [file, 'changed'])));
  const violations = findingsOf(repo, '--base', 'main').filter(({ check }) => check === 'rule-violated');
  expect(violations.map(({ file }) => file)).toEqual(edited);
});
