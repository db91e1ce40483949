import { scratchDirectory, ScratchRepo } from '../support/scratch-repo.ts';

const FILES = { 'AGENTS.md': 'Never edit `gen/`.\n' };

test.each([
  ['is not installed', { PATH: scratchDirectory() }, 'git is not on PATH'],
  ['refuses the repository', { GIT_TEST_ASSUME_DIFFERENT_OWNER: '1' }, 'safe.directory'],
])('when git %s, a command says why and goes on', (_, env, cause) => {
  const { status, stdout, stderr } = new ScratchRepo(FILES).cli(['rules'], { env });
  expect(stderr).toMatch(/^Going on without git/);
  expect(stderr).toContain(cause);
  expect([status, stdout]).toEqual([0, expect.stringContaining('gen/')]);
});

test('a directory that never had git gets no such word', () => {
  expect(new ScratchRepo(FILES, { git: false }).cli(['rules']).stderr).toBe('');
});

test('nothing is written into a bare repository', () => {
  const repo = new ScratchRepo({}, { git: false });
  repo.git('init', '-q', '--bare');
  expect(repo.cli(['init', '--yes'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('no work tree'),
  });
  expect(repo.exists('AGENTS.md')).toBe(false);
});
