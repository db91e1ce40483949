import { guardedRepo, testCommands } from '../../support/guarded-repo.ts';

const repo = guardedRepo();

describe('staging', () => {
  testCommands(repo, {
    env: [
      'git commit -m x -- .env',
      'git add .',
      'git add --all',
      "git add -- '*'",
      'git stage :/',
      "git add '.env*'",
      'git -C apps add ..',
      'cd apps && git add :/.env',
      'git add -N .',
      "git add ':(glob)**/.env'",
      'echo .env | git add --pathspec-from-file=-',
      'echo .env | git update-index --add --stdin',
      "git status -s | grep '^??' | cut -d' ' -f2 | xargs git add",
      'git status --porcelain | while IFS= read -r line; do git add "${line:3}"; done',
      "git status -s | awk '{print $2}' | xargs git add",
      'git update-index --add .env',
      'ls -A | xargs git add',
      'git ls-files -o --exclude-standard | xargs git add',
      'git add $(git status --porcelain | cut -c4-)',
      "git add . ':!README.md'",
      'cp .env.sample apps/web/.env.local && git add apps',
      'echo .env >> .gitignore && git add -f .env',
      'git add . && git commit -m wip && git reset .env',
      'git add . && git reset README.md',
    ],
    pass: [
      'git add .env.sample',
      'git add -u',
      'git add --renormalize .',
      "sed -i '$a .env' .gitignore && git add -A",
      "git status -s | grep '^ M' | cut -c4- | xargs git add",
      'git add apps lib',
      "git add '*.ts'",
      "git add . ':(exclude).env'",
      'git add --dry-run .',
      "git commit -am 'Keep .env out'",
      'git add -A && git reset -q .env && git commit -m wip',
      'git add . && git restore --staged .env',
      'git add . && git rm --cached .env',
      'rm .env && git add .',
      'mv .env out/ && git add .',
      "printf '\\n.env*\\n' | tee -a .gitignore && git add .",
      'echo .env >> .git/info/exclude; git add .',
      'cp .env.sample out/.env && git add apps',
      'git stash -u',
    ],
  });
});

describe('the work tree', () => {
  testCommands(repo, {
    gen: [
      'git rm -r lib',
      "git rm 'lib/*.ts'",
      'git rm --cached lib/gen/api.ts',
      'git mv lib/gen/api.ts lib/api.ts',
      'git mv -f lib/util.ts lib/gen/',
      'git checkout v1 lib/gen/api.ts',
      'git checkout HEAD~1 -- lib',
      'git --no-pager -C lib restore -s v1 .',
      'git diff --output=lib/gen/changes.diff',
      'git archive v1 lib | tar x',
      'git archive HEAD -o lib/gen/all.tar',
      'git format-patch -1 -o lib/gen',
      'git clone ../other lib/gen/other',
      'git merge-file lib/gen/api.ts README.md out/api.ts',
      'cd apps && rm "$(git rev-parse --show-cdup)lib/gen/api.ts"',
    ],
    schema: [
      'git checkout v1 -- store',
      'git reset --hard v1',
      'git reset --keep HEAD~1',
      'git revert --no-edit HEAD',
      'git show HEAD -- store | git apply -R',
    ],
    pass: [
      'git checkout -- .',
      'git restore lib/gen',
      'git checkout v1 -- apps lib/util.ts',
      'git checkout v1',
      'git checkout -b lib/gen',
      'git restore --staged lib/gen/api.ts',
      'git reset --hard',
      'git reset --soft v1',
      'git reset --hard "$(printf \'v1\\0\')"',
      'git ls-files -z apps/web | xargs git ls-files | xargs ls',
      'git commit -am wip && git reset --hard HEAD~1',
      'git archive v1 | tar x -C out',
      'git archive HEAD | tar x',
      'cd apps && git apply ../fixes/one.diff',
      'git clean -fd',
      'git clean -fdx',
      'git mv -n lib/gen/api.ts lib/api.ts',
      'git rm store/seed.sql',
      'git log -p -- lib/gen',
      'git show v1:lib/gen/api.ts > out/old.ts',
    ],
  });
});

describe('pushing', () => {
  testCommands(repo, {
    force: [
      'git push -f',
      'git push origin +main',
      "git push origin '+refs/heads/*:refs/heads/*'",
      'git push -fu origin main',
      'git push --mirror backup',
      'git --git-dir=.git -c a.b=c push --force',
      'flags=--force; git push $flags',
      "git rebase -x 'git push -f' v1",
    ],
    release: [
      'git push origin release/1.2',
      'git push origin HEAD:refs/heads/release/1.2',
      'git push origin :release/1.2',
      'git push --all',
      'git switch -c release/2 && git push',
      'git checkout -b release/2 && git push -u origin "$(git branch --show-current)"',
    ],
    pass: [
      'git push --force-with-lease',
      'git push --force --dry-run',
      'git push --follow-tags',
      'git push --force --no-force',
      'git push -o ci.skip origin main',
      'git push origin release/1.2:topic',
      'git fetch --force origin +main:main',
      'git push --tags',
      'git help push --force',
      'git commit -m push -m --force',
      'cd "$(mktemp -d)" && git init && git push origin release/1',
    ],
  });
});

describe('on a branch with changes of its own to protected files', () => {
  const branched = guardedRepo();
  branched.git('switch', '-qc', 'topic');
  branched.write({ 'store/schema/02_routes.sql': 'changed\n' }).git('commit', '-qam', 'Change');
  testCommands(branched, {
    schema: ['git reset --hard HEAD~2', 'git checkout v1 -- store'],
    pass: ['git reset --hard HEAD~1', 'git reset --hard main', 'git checkout main -- store'],
  });
});

describe('git clean enters an untracked directory only when told to', () => {
  testCommands(guardedRepo().write({ 'lib/gen/new/a.ts': '' }), {
    gen: ['git clean -fd', 'git clean -f lib/gen/new'],
    pass: ['git clean -f'],
  });
});
