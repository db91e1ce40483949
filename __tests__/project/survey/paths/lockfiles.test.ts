import { lockfilePaths } from '../../../../src/project/survey/paths/index.ts';
import { Snapshot } from '../../../../src/repo/snapshot.ts';
import { emptyFiles } from '../../../support/files.ts';
import { groupsInBrief } from './groups.ts';

test('lockfiles of one name become a glob, and fixtures are left out', () => {
  const snapshot = Snapshot.of(emptyFiles('a/go.sum', 'b/go.sum', 'uv.lock', 'test/fixtures/yarn.lock'));
  expect(groupsInBrief(lockfilePaths(snapshot))).toEqual(['uv.lock **/go.sum']);
});
