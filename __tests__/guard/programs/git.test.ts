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
    ],
    schema: [
      'git checkout v1 -- store',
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
