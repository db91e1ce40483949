import { guardedRepo, testCommands } from '../../support/guarded-repo.ts';

const repo = guardedRepo();

describe('find and xargs', () => {
  testCommands(repo, {
    gen: [
      'find . -name model.ts -delete',
      'find lib -type d -name gen -exec rm -r {} +',
      "find lib \\( -name '*.js' -o -name 'a*.ts' \\) -exec rm {} \\;",
      "find lib -path '*/gen/*' -execdir rm {} \\;",
      'find lib -name api.ts -exec sh -c \'echo x >> "$1"\' _ {} \\;',
      'find out -type f -exec cp {} lib/gen/ \\;',
      "find lib -regex '.*/model\\.ts' -delete",
      'find lib -type f | grep model | xargs rm',
      "grep -rl route lib | xargs sed -i 's/route/path/'",
      "rg -l 'const route' | xargs -n1 rm",
      "rm $(git ls-files 'lib/*api.ts')",
      'git grep -lz route -- lib | xargs -0 rm',
      'git diff --name-only v1 -- lib | xargs rm',
      'echo lib/gen/api.ts | xargs rm',
      "printf '%s\\n' api model | xargs -I % rm lib/gen/%.ts",
      "ls lib/gen | sed 's|^|lib/gen/|' | xargs rm",
      'cd lib/gen && ls | xargs rm',
      'fd -e ts . lib -x rm',
    ],
    pass: [
      "find lib/gen -name '*.ts'",
      "find lib -maxdepth 1 -name '*.ts' -delete",
      "find lib -path lib/gen -prune -o -name '*.ts' -exec rm {} +",
      "find lib -name '*.ts' ! -path '*/gen/*' -delete",
      'find . -type d -empty -delete',
      'find . -name node_modules -type d -prune -exec rm -rf {} +',
      'find lib/gen -type f -exec cp {} out/ \\;',
      'find lib -type f | grep -v /gen/ | xargs rm',
      "find . -name '*.js' -exec sed -i 's/title/heading/' {} +",
      'find lib -size +10M -delete',
      'grep -rl wage apps | xargs rm',
      'git ls-files lib/gen | xargs wc -l',
      'ls lib/gen/*.ts | xargs -I{} cp {} out/',
    ],
  });
});
