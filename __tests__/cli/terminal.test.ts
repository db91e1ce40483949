import { ScratchRepo } from '../support/scratch-repo.ts';

const repo = new ScratchRepo({ 'AGENTS.md': 'Never touch generated files.\n' });

test.each([
  [{}, false],
  [{ CI: 'true' }, false],
  [{ FORCE_COLOR: '1' }, true],
  [{ FORCE_COLOR: '1', NO_COLOR: '1' }, false],
])('into a pipe with %j, colour is %s', (env, hasColour) => {
  expect(repo.cli(['lint'], { env }).stdout.includes('\u001B[')).toBe(hasColour);
});
