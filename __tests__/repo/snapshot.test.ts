import { commitSnapshot } from '../../src/repo/commit.ts';
import { openRepository } from '../../src/repo/repository.ts';
import { Snapshot } from '../../src/repo/snapshot.ts';
import { ScratchRepo } from '../support/scratch-repo.ts';

const FILES = {
  '.gitignore': 'dist/\n*.log\n',
  'AGENTS.md': '# Rules\n',
  'CLAUDE.md': { linkTo: 'AGENTS.md' },
  'api/.gitignore': '!keep.log\n',
  'api/migrations': { linkTo: '../db/migrations' },
  'app/[id]/页 面.tsx': 'page',
  'db/migrations/001.sql': 'one',
  'db/migrations0': 'neighbour',
  loop: { linkTo: 'loop' },
  outside: { linkTo: '../elsewhere' },
};

describe.each([
  ['memory', () => Snapshot.of(FILES)],
  ['a work tree', () => openRepository(new ScratchRepo(FILES).path('db')).snapshot],
  ['a directory without git', () => openRepository(new ScratchRepo(FILES, { git: false }).root).snapshot],
  ['a commit', () => commitSnapshot(openRepository(new ScratchRepo(FILES).root).git, 'HEAD')],
])('a snapshot of %s', (_, open) => {
  const snapshot = open();

  test('lists files and directories', () => {
    expect(snapshot.files).toEqual(Object.keys(FILES));
    expect(snapshot.filesUnder('db/migrations')).toEqual(['db/migrations/001.sql']);
    expect(snapshot.namesIn('db')).toEqual(['migrations', 'migrations0']);
    expect(snapshot.filesNamed('.gitignore')).toEqual(['.gitignore', 'api/.gitignore']);
  });

  test('follows links inside the repository only', () => {
    expect(snapshot.text('CLAUDE.md')).toBe('# Rules\n');
    expect(snapshot.text('api/migrations/001.sql')).toBe('one');
    expect(snapshot.isDirectory('api/migrations')).toBe(true);
    expect(['loop', 'outside', '../x'].map((path) => snapshot.realPath(path))).toEqual([
      undefined,
      undefined,
      undefined,
    ]);
  });

  test('applies nested ignore files', () => {
    const paths = ['dist/a.js', 'dist', 'dist/', 'api/x.log', 'api/keep.log', 'keep.log'];
    expect(paths.filter((path) => snapshot.isIgnored(path))).toEqual([
      'dist/a.js',
      'dist/',
      'api/x.log',
      'keep.log',
    ]);
  });

  test('shows planned changes without making them', () => {
    const planned = snapshot.with([
      { path: 'AGENTS.md', text: 'new' },
      { path: 'db/migrations0', remove: true },
    ]);
    expect([planned.text('CLAUDE.md'), planned.exists('db/migrations0')]).toEqual(['new', false]);
    expect(snapshot.text('AGENTS.md')).toBe('# Rules\n');
  });
});

test('a work tree has untracked files, and neither deleted nor ignored ones', () => {
  const repo = new ScratchRepo({ '.gitignore': '*.log\n', gone: '' });
  const { snapshot } = openRepository(repo.remove('gone').write({ fresh: '', 'a.log': 'local' }).root);
  expect(snapshot.files).toEqual(['.gitignore', 'fresh']);
  expect([snapshot.text('a.log'), snapshot.localText('a.log')]).toEqual([undefined, 'local']);
});

test('in a checkout without links, the file that stands in for one is still a link', () => {
  const repo = new ScratchRepo(FILES).remove('CLAUDE.md');
  repo.git('config', 'core.symlinks', 'false');
  repo.git('checkout', '--', 'CLAUDE.md');
  expect(repo.read('CLAUDE.md')).toBe('AGENTS.md');
  expect(openRepository(repo.root).snapshot.realPath('CLAUDE.md')).toBe('AGENTS.md');
});

test('a sparse checkout still has the files that are off the disk', () => {
  const repo = new ScratchRepo({ 'a/one': '1', 'b/two': '2' });
  repo.git('sparse-checkout', 'set', 'a');
  expect(repo.exists('b/two')).toBe(false);
  expect(openRepository(repo.root).snapshot.text('b/two')).toBe('2');
});
