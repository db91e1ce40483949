import { isShallow } from '../../src/repo/clone.ts';
import { commitTime, readCommitLog } from '../../src/repo/commit-log.ts';
import { Git } from '../../src/repo/git.ts';
import { ScratchRepo } from '../support/scratch-repo.ts';

const LONG = 'a line of text\n'.repeat(20);
const repo = new ScratchRepo();
repo.write({ 'a.txt': LONG, 'app/[id]/页 面.ts': '1' }).commit('Start', '2030-01-01T12:00:00Z');
repo.git('checkout', '-qb', 'topic');
repo.write({ 'b.txt': 'b' }).commit('Add b', '2030-02-01T12:00:00Z');
repo.write({ 'b.txt': 'bb' }).commit('Mend b', '2030-02-02T12:00:00Z');
repo.git('checkout', '-q', 'main');
repo.git('merge', '-q', '--no-ff', '--no-commit', 'topic');
repo.commit('Merge topic', '2030-03-01T12:00:00Z');
repo.commit('Nothing', '2030-03-02T12:00:00Z');
repo.remove('a.txt').write({ 'c.txt': `${LONG}more`, 'app/[id]/页 面.ts': '2' });
repo.commit('Move a', '2030-04-01T12:00:00Z');

const log = (options = {}) => readCommitLog(new Git(repo.root), options);

test.each([
  [{}, ['Move a', 'Nothing', 'Merge topic', 'Mend b', 'Add b', 'Start']],
  [{ firstParent: true }, ['Move a', 'Nothing', 'Merge topic', 'Start']],
  [{ since: Date.parse('2030-03-02') / 1000 }, ['Move a', 'Nothing']],
  [{ paths: ['app/[id]'] }, ['Move a', 'Start']],
  [{ limit: 1 }, ['Move a']],
  [{ only: ['topic', 'topic~2'] }, ['Mend b', 'Start']],
  [{ only: [] }, []],
  [{ commit: 'topic' }, ['Mend b', 'Add b', 'Start']],
])('with %j lists %j', (options, subjects) => {
  expect(log(options).map((commit) => commit.subject)).toEqual(subjects);
});

test('a merge brings the net change of its branch', () => {
  expect(log({ firstParent: true })[2]).toMatchObject({
    date: '2030-03-01',
    changes: [{ status: 'added', path: 'b.txt' }],
  });
});

test('pairs up a file that changed as it moved, when asked to', () => {
  expect(log({ similarRenames: true })[0].changes).toEqual([
    { status: 'modified', path: 'app/[id]/页 面.ts' },
    { status: 'renamed', from: 'a.txt', path: 'c.txt' },
  ]);
  expect(log()[0].changes).toContainEqual({ status: 'deleted', path: 'a.txt' });
});

test('leaves out the commit where a shallow clone is cut off', () => {
  const git = new Git(repo.clone('--depth=2').root);
  expect(isShallow(git)).toBe(true);
  expect(readCommitLog(git).map((commit) => commit.subject)).toEqual(['Move a']);
});

test('reads past a commit with no changes and no subject', () => {
  const repo = new ScratchRepo({ a: '1' });
  repo.git('commit', '-q', '--allow-empty', '--allow-empty-message', '-m', '');
  repo.write({ b: '2' }).commit('Add b');
  const log = readCommitLog(new Git(repo.root), { skipRoots: true });
  expect(log.map(({ subject, changes }) => [subject, changes])).toEqual([
    ['Add b', [{ status: 'added', path: 'b' }]],
    ['', []],
  ]);
});

test('is empty before the first commit', () => {
  const git = new Git(new ScratchRepo().root);
  expect([readCommitLog(git), commitTime(git)]).toEqual([[], undefined]);
});
