// Commands that are named in part, in words or beside the right one.
import { gives } from '../support/rules.ts';

describe('a flag without its command', () => {
  test.each([
    ["Tests must pass with `mvn test`. Don't use the `-q` option.", 'never run mvn test -q'],
    ['Use `git add` with file names (never use `-A` or `.`).', 'never run git add -A, git add .'],
    ['Never use the `--expunge` flag with `mailctl`.', 'never run mailctl --expunge'],
    ['Never skip the checks (`--no-verify`).', 'never run git commit --no-verify'],
    ['Run `make lint` and `cargo test`. Never use `-q`.', ''],
    ['Upgrade with `npm ci -f`. Never use `-f`.', ''],
    ['Never use `-q`.', ''],
    ['Run `npm test` first. Never use `--force`.', ''],
    ['Build with `tailwind build`. Never use `--primary`.', ''],
    ['Never skip the checks (`make lint`).', ''],
  ])('%j gives %j', gives);
});

describe('a command in words', () => {
  test.each([
    ['Do not amend or rewrite previous commits.', 'never run git commit --amend'],
    ['Never rebase interactively.', 'never run git rebase -i'],
    ['Never merge your own PR.', 'never run gh pr merge'],
    ['Never create tags or releases.', 'never run git tag'],
    ['Do not create branches.', 'never run git checkout -b, git switch -c'],
    ['Never stage files unless asked.', 'ask run git add'],
    ['Never create or apply `git stash` entries.', 'never run git stash'],
    ['Never bypass commit signing.', 'never run git commit --no-gpg-sign'],
    ['Never create a GitHub release.', 'never run gh release create'],
    ['Nobody should commit directly to `main`.', 'never run git commit on main'],
    ['Do not push to `preview/*`.', 'never run git push on preview/*'],
    ['`main` is protected. Never force-push.', 'never run git push --force on main'],
    ['Never force-push to `main` (`git push --force origin main`).', 'never run git push --force on main'],
    ['Ask before applying migrations with `yarn db:migrate`.', 'ask run yarn db:migrate'],
    ['Branch from `main`. Never force-push.', 'never run git push --force'],
    ['Never force-push. Stop and ask the user.', 'never run git push --force'],
    ['Do not run git commands.', 'never run git'],
    ['No commits to `main`.', 'never run git commit on main'],
    ['Note: `main` is for releases; never push to it.', 'never run git push on main'],
    ['Do not run yarn setup again.', 'never run yarn setup'],
    ['Do not run pre-commit.', 'never run pre-commit'],
    ['Never use `mix ecto.migrate`.', 'never run mix ecto.migrate'],
    ['`git commit` / `git push` は呼ばない。', 'never run git commit, git push'],
    ['Never amend pushed commits.', ''],
    ['Do not routinely amend or force-push.', ''],
    ['Do not create branches for small fixes.', ''],
    ['Never use `supabase` directly.', ''],
    ['Do not run go test files one by one.', ''],
  ])('%j gives %j', gives);
});

describe('words that leave a command as it is', () => {
  test.each([
    ['Never run `make smoke` from an agent session.', 'never run make smoke'],
    ['Do not use `git add .` in this worktree.', 'never run git add .'],
    ['Never run `grep` via the `shell` tool.', 'never run grep'],
    ['Never use `git clean` to discard uncommitted work.', 'never run git clean'],
    ['`git push --force` を main に対して実行しない', 'never run git push --force on main'],
    ['Never use the `make check` harness.', 'never run make check'],
    ['As the guide says, automated agents should not run `make deploy`.', 'never run make deploy'],
    ['破壊的なコマンド（`git reset --hard` など）は使用しない。', 'never run git reset --hard'],
    ['Never run `make smoke` from a release branch.', ''],
    ['As the guide says, reviewers should not run `make deploy`.', ''],
    ['不要使用 `npm run preview` 作为构建命令。', ''],
  ])('%j gives %j', gives);
});

describe('the wrong command beside the right one', () => {
  test.each([
    ['Use `rg` instead of `grep`, and `fd` instead of `find`.', 'never run grep, find'],
    ['Use `uv add` (never `pip install`), and `uv sync` to install.', 'never run pip install'],
    ['`bun add <pkg>` (not `npm install <pkg>`)', 'never run npm install <pkg>'],
    ['Do not use `docker-compose` but rather `docker compose`.', 'never run docker-compose'],
    ['Run tests through `make`, never `go test` directly.', 'never run go test'],
    ['Run tests with `./test.sh`, never with `pytest` directly.', 'never run pytest'],
    ['Use `bun` not `node`, `bun test` not `jest`.', 'never run node, jest'],
    ['Use `pytest` directly instead of `python -m pytest`.', 'never run python -m pytest'],
    [
      'Use `--force-with-lease`, never plain `--force`.',
      'never run git push --force except git push --force-with-lease',
    ],
    ['Use `pnpm` ONLY (never npm/yarn)', 'never run npm, yarn'],
    ['Do not run tools directly with `npx eslint`.', 'never run npx eslint'],
    ['Use `./new-repo.sh`; never raw `git init`.', 'never run git init'],
    ['Start tools with `uv run`. Never use bare `pytest`.', 'never run pytest'],
    ['Run `just check`. Avoid plain `cargo check`.', 'never run cargo check'],
    ['Prefer new commits over `git commit --amend` unless asked.', 'ask run git commit --amend'],
    ['- ❌ `git push origin main`', 'never run git push origin main'],
    ['Prefer new commits over `git commit --amend`.', ''],
    ['Use `uv add` (not `pip install`) when the lock file exists.', ''],
    ['Run `pytest tests/unit`. Avoid plain `pytest`.', ''],
    ['Never run `make test`; use `CI=1 make test`.', ''],
    ['- ❌ `git push origin topic`', ''],
  ])('%j gives %j', gives);
});
