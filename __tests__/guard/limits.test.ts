import { guardedRepo, testCommands } from '../support/guarded-repo.ts';

describe('large files and directories are no reason to stop a call, and hide nothing', () => {
  const many = Array.from({ length: 2100 }, (_, index) => [`docs/${index}/a.ts`, '']);
  const repo = guardedRepo().write({
    ...Object.fromEntries(many),
    'out/big.log': 'a line of the log\n'.repeat(150_000),
    'out/list.txt': `${'out/api.ts\n'.repeat(5000)}lib/gen/api.ts\n`,
  });
  testCommands(repo, {
    pass: [
      'cat out/big.log | grep -q error && echo failed',
      'echo "$(tail -5 out/big.log)"',
      'gh pr comment --body "$(cat out/big.log)"',
      'cat out/big.log >> README.md; grep -q x README.md',
      'while read -r line; do echo "$line" | cut -c1; done < out/big.log',
      'rm docs/*/*.ts',
      `${'env '.repeat(39)}ls`,
    ],
    gen: [
      'rm */*/*.ts',
      'while read -r file; do rm "$file"; done < out/list.txt',
      'cat out/big.log fixes/one.diff | git apply',
    ],
  });
});
