import { guardedRepo, testCommands } from '../../../support/guarded-repo.ts';

const repo = guardedRepo();

describe('patches', () => {
  testCommands(repo, {
    gen: [
      'git apply -3 fixes/one.diff',
      'git apply -R < fixes/one.diff',
      'git am fixes/one.diff',
      'patch -p1 -i fixes/one.diff',
      'patch -d lib -p2 < fixes/one.diff',
      'patch lib/gen/model.ts fixes/two.diff',
      'git apply --directory=lib/gen -p2 fixes/two.diff',
      "sed 's/util/gen\\/model/' fixes/two.diff | git apply",
      "cat > p.diff <<'END'\n--- /dev/null\n+++ b/lib/gen/new.ts\n@@ -0,0 +1 @@\n+x\nEND\ngit apply p.diff",
      "apply_patch <<'END'\n*** Begin Patch\n*** Update File: README.md\n*** Move to: lib/gen/README.md\n*** End Patch\nEND",
      'git diff HEAD v1 -- lib | git apply',
    ],
    pass: [
      'git apply --check fixes/one.diff',
      'git apply --stat fixes/one.diff',
      "git apply --exclude='lib/gen/*' fixes/one.diff",
      'patch -p1 < fixes/two.diff',
      'patch -p1 -o out/api.ts < fixes/one.diff',
      'cat fixes/one.diff',
      'git diff v1 -- lib/gen > out/gen.diff',
    ],
  });
});
