import fs from 'node:fs';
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
      'find lib -type f -exec grep -q route {} \\; -delete',
      'find lib -fprint lib/gen/list.txt',
      "find lib -name model.ts -printf 'lib/gen/%f\\n' | xargs rm",
      'grep -rL parcel lib | xargs rm',
      'grep -rn route lib | cut -d: -f1 | sort -u | xargs rm',
      'ls lib/gen/*.ts | head -n -1 | xargs rm',
      "ls lib/util.ts lib/gen/api.ts | sed -n '1p' | xargs rm",
      'git ls-tree -r --name-only HEAD lib | xargs rm',
      'rg -l route --type typescript | xargs rm',
      "git grep -l route -- '*.ts' | xargs rm",
      'ls lib/gen/*.ts | parallel mv {} {.}.old',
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
      "find lib -type f -exec grep -q 'parcel = 1' {} \\; -delete",
      "rg -l route -g '!lib/gen/*' lib | xargs -r rm",
      "git grep -l 'const route' -- . ':!lib/gen' | xargs -r rm",
      'git ls-files -z lib | grep -zv /gen/ | xargs -0 rm',
      'grep -rl wage apps | xargs rm',
      "ls lib/util.ts lib/gen/api.ts | sed -n '$p' | xargs rm",
      'git ls-files lib/gen | xargs wc -l',
      'ls lib/gen/*.ts | xargs -I{} cp {} out/',
    ],
  });
});

describe('links', () => {
  testCommands(repo, {
    schema: [
      "find -L apps/web -name '01*' -delete",
      "find apps/web -follow -name '01*' -delete",
      'find -H apps/web/schema -type f -exec rm {} +',
      'fd -L -e sql . apps -x rm',
    ],
    pass: [
      "find apps/web -name '01*' -delete",
      "find -H apps/web -name '01*' -delete",
      "find -L apps/web -maxdepth 1 -name '01*' -delete",
      'ln -s . out/loop && find -L out -delete',
    ],
  });
});

describe('age and size', () => {
  const daysAgo = (days: number) => new Date(Date.now() - days * 24 * 3600 * 1000);
  const aged = guardedRepo({ 'lib/gen/big.json': 'x'.repeat(5000) });
  fs.utimesSync(aged.path('lib/gen/model.ts'), daysAgo(10), daysAgo(10));
  fs.utimesSync(aged.path('README.md'), daysAgo(5), daysAgo(5));
  testCommands(aged, {
    gen: [
      'find . -name api.ts -newer README.md -delete',
      'find . -name model.ts ! -newer README.md -delete',
      'find . -mtime +7 -delete',
      'find lib -type f -mmin -60 -delete',
      'find lib -newermt 2001-01-01 -type f -delete',
      'find . -name "*.json" -size +4k -delete',
      'find lib/gen -user "$USER" -delete',
    ],
    pass: [
      'find . -name model.ts -newer README.md -delete',
      'find . -mtime +30 -delete',
      'find store/schema -mtime +1 -delete',
      'find lib -size +10M -delete',
      'touch stamp && find lib -newer stamp -delete',
      'find . -user nobody -delete',
      'echo x > store/schema/00_new.sql; rm "$(ls -t store/schema/*.sql | head -1)"',
    ],
  });
});
