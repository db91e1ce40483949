import { isToolOutput } from '../../../../src/project/survey/paths/index.ts';
import { Snapshot } from '../../../../src/repo/snapshot.ts';
import { emptyFiles, GENERATED_GO } from '../../../support/files.ts';

test('a tool writes generated files, lockfiles and vendored code, and nothing else', () => {
  const snapshot = Snapshot.of({
    'rpc/a.go': GENERATED_GO,
    ...emptyFiles('vendor/modules.txt', 'app/main.go', 'db/migrations/1_a.sql'),
  });
  const written = ['rpc/a.go', 'rpc/deleted.go', 'web/yarn.lock', 'vendor/x/y.go', 'src/generated/gone.ts'];
  const byHand = ['app/main.go', 'app/deleted.go', 'db/migrations/1_a.sql', 'src/generated_utils.ts'];
  expect([...written, ...byHand].filter((path) => isToolOutput(snapshot, path))).toEqual(written);
});
