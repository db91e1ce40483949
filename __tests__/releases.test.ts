// Repositories as earlier releases set them up, from path to text, under today's code.
import fs from 'node:fs';
import path from 'node:path';
import { pushToPullRequest, runAction } from './support/github/runner.ts';
import { startGitHub } from './support/github/stand-in.ts';
import { findingsOf } from './support/logistics.ts';
import { DIST, PROJECT_ROOT, ScratchRepo } from './support/scratch-repo.ts';

const RELEASES = path.join(PROJECT_ROOT, '__tests__/fixtures/releases');

describe.each(fs.readdirSync(RELEASES))('a repository from %s', (release) => {
  const setUp = () => new ScratchRepo(JSON.parse(fs.readFileSync(path.join(RELEASES, release), 'utf8')));

  test('has no finding, and passes under the Action', async () => {
    const repo = setUp();
    expect(findingsOf(repo)).toEqual([]);
    const event = pushToPullRequest(repo, () => repo.write({ 'db/migrations/002_totals.sql': '' }));
    expect(await runAction(repo, await startGitHub(), event)).toMatchObject({ status: 0, annotations: [] });
  });

  test('is upgraded by sync, in a pull request that passes', async () => {
    const repo = setUp();
    const event = pushToPullRequest(repo, () => repo.cli(['sync']));
    expect(repo.read('.agents-init/guard.cjs')).toBe(fs.readFileSync(path.join(DIST, 'guard.cjs'), 'utf8'));
    expect(repo.git('diff', '--name-only', 'main', '--', '*.md')).toBe('');
    expect(findingsOf(repo)).toEqual([]);
    expect(await runAction(repo, await startGitHub(), event)).toMatchObject({ status: 0 });
  });

  test('is left with no hook by remove', () => {
    const repo = setUp();
    repo.cli(['remove']);
    repo.commit('Remove');
    expect(repo.git('ls-files').match(/^(.*\/)?\..*/gm)).toEqual(['.gitignore']);
  });
});
