import { changesSince, mergeBase } from '../../src/repo/changes.ts';
import { Git } from '../../src/repo/git.ts';
import { ScratchRepo } from '../support/scratch-repo.ts';

const FILES = { '.gitignore': '*.log\n', 'a.txt': 'a\n', 'b.txt': 'b\n', 'app/[id]/页 面.ts': 'page\n' };

test('changes are committed, staged, unstaged or untracked, and never ignored', () => {
  const repo = new ScratchRepo(FILES);
  const base = repo.git('rev-parse', 'HEAD');
  repo.git('mv', 'app', 'routes');
  repo.commit('Move');
  repo.remove('b.txt').write({ 'a.txt': 'changed\n', 'new\nline.txt': '', 'debug.log': '' });
  expect(changesSince(new Git(repo.root), base)).toEqual([
    { status: 'modified', path: 'a.txt' },
    { status: 'deleted', path: 'b.txt' },
    { status: 'renamed', from: 'app/[id]/页 面.ts', path: 'routes/[id]/页 面.ts' },
    { status: 'added', path: 'new\nline.txt' },
  ]);
});

test('a file moved without git is renamed, as it will be in the commit', () => {
  const repo = new ScratchRepo(FILES);
  repo.remove('a.txt').remove('b.txt').write({ 'docs/moved.txt': 'a\n', 'docs/b.txt': 'something else\n' });
  expect(changesSince(new Git(repo.root), 'HEAD')).toEqual([
    { status: 'deleted', path: 'b.txt' },
    { status: 'added', path: 'docs/b.txt' },
    { status: 'renamed', from: 'a.txt', path: 'docs/moved.txt' },
  ]);
});

test('the base is where the branch left, not where the other has got to', () => {
  const repo = new ScratchRepo(FILES);
  const fork = repo.git('rev-parse', 'HEAD');
  repo.commit('Meanwhile');
  repo.git('checkout', '-q', '-b', 'topic', fork);
  expect(mergeBase(new Git(repo.root), 'main')).toBe(fork);
});

test.each([
  ['origin/main', /no commit `origin\/main`/],
  ['--all', /no commit `--all`/],
  ['main', /no commit in common/],
])('the base %s is refused with the cause', (ref, cause) => {
  const repo = new ScratchRepo(FILES);
  repo.git('checkout', '-q', '--orphan', 'unrelated');
  repo.commit('Another start');
  expect(() => mergeBase(new Git(repo.root), ref)).toThrow(cause);
});
