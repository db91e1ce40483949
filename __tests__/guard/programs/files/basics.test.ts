import { guardedRepo, onPaths, ruleOf, testCommands } from '../../../support/guarded-repo.ts';

const repo = guardedRepo();

describe('writing and deleting', () => {
  testCommands(repo, {
    gen: [
      'mkdir lib/gen/v2',
      'chmod +x lib/gen/api.ts',
      'chmod -R 755 lib/gen',
      'dd if=/dev/null of=lib/gen/api.ts',
      'shred -u lib/gen/api.ts',
      'sort -o lib/gen/api.ts lib/gen/api.ts',
      'uniq README.md lib/gen/api.ts',
      'cat README.md | sponge lib/gen/api.ts',
      'curl -fsSLo lib/gen/spec.json "$URL"',
      'cd lib/gen && curl -O "$HOST/spec.json"',
      'wget -qO lib/gen/spec.json "$URL"',
      'cd lib/gen && wget "$URL"',
      "npx rimraf 'lib/**/api.ts'",
      "rename 's/api/client/' lib/gen/*.ts",
      'split -l 1 README.md lib/gen/part',
      'csplit -f lib/gen/part README.md 1',
      'fallocate -l 1M lib/gen/blob',
      'iconv -f latin1 -t utf8 README.md -o lib/gen/notes.md',
      'mktemp -p lib/gen',
      'mktemp lib/gen/draft.XXXX',
      'make-it; rm -f lib/gen/maybe.ts',
      'rm -f "lib/gen/$NAME"',
    ],
    schema: ['rm store/schema/*', 'rm -rf ./*', 'rm -rf "$PWD"', 'dos2unix store/schema/01_parcels.sql'],
    pay: ['rm -rf apps'],
    pass: [
      'mkdir -p lib/gen apps/pay',
      'touch lib/gen/api.ts',
      'chmod 644 lib/gen/api.ts',
      'rm lib/gen',
      'rm -f lib/gen/absent.ts',
      'mktemp -t draft.XXXX',
      'npx jest -o lib/gen/api.ts',
      'rm -rf node_modules out',
      'rm -rf apps/pay/node_modules apps/pay/.turbo',
      'cd apps/pay && kubectl get pods -o json',
      'dd if=lib/gen/api.ts of=out/copy.ts',
      'curl -d @lib/gen/api.ts -o out/reply.json "$URL"',
      'echo 03 > store/schema/LATEST',
      'echo x >> store/schema/03_draft.sql',
      'rm store/schema/03_draft.sql',
    ],
  });
});

describe('build output inside a protected directory', () => {
  const built = guardedRepo().write({
    'apps/pay/out/a.js': '',
    'apps/pay/build/a.js': '',
    'vault/out/a': '',
  });
  testCommands(
    built,
    {
      pass: ['rm -r apps/pay/out'],
      kept: ['rm -r apps/pay/build', 'rm -r vault/out', 'echo > apps/pay/out/a.js'],
    },
    { rules: [ruleOf('kept', onPaths('edit', ['apps/pay/', 'vault/']))] },
  );
});

describe('a file that must not be deleted', () => {
  testCommands(
    repo,
    { pass: ['mv README.md out/r && (echo new; cat out/r) > README.md'], kept: ['mv README.md out/r'] },
    { rules: [ruleOf('kept', onPaths('delete', ['README.md']))] },
  );
});
