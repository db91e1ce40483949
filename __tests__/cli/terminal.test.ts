import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { CLI, ScratchRepo } from '../support/scratch-repo.ts';

const repo = new ScratchRepo({ 'AGENTS.md': 'Never touch generated files.\n' });

test.each([
  [{}, false],
  [{ CI: 'true' }, false],
  [{ FORCE_COLOR: '1' }, true],
  [{ FORCE_COLOR: '1', NO_COLOR: '1' }, false],
])('into a pipe with %j, colour is %s', (env, hasColour) => {
  expect(repo.cli(['lint'], { env }).stdout.includes('\u001B[')).toBe(hasColour);
});

test.each(['--help', 'lint'])('%s ends quietly when its reader has gone', async (argument) => {
  const child = spawn(process.execPath, [CLI, argument], {
    cwd: repo.root,
    env: repo.env,
  });
  child.stdout.destroy();
  const [stderr, [status]] = await Promise.all([child.stderr.toArray(), once(child, 'close')]);
  expect([stderr.join(''), status]).toEqual(['', 0]);
});
