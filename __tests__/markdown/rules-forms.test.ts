// Ways to state a rule other than a plain imperative, each beside the wordings that only look like it.
import { enforcedIn } from '../support/rules.ts';

describe('a ban that lifts when someone asks', () => {
  test.each([
    [
      '## Never do these unless the user asks\n\n### History\n\n- Never force push',
      'ask run git push --force',
    ],
    [
      '## Never do these unless the user asks\n\n- **Never drop work** - no `git stash drop`',
      'ask run git stash drop',
    ],
    ['## Never (unless asked)\n\n- `git push`', 'ask run git push'],
    ['## 禁止（等待用户确认）\n\n- `git push`', 'ask run git push'],
    ['**Never force push**: do not run `git push --force` without approval', 'ask run git push --force'],
    ['Do not run `make e2e`. Only run it when the user asks.', 'ask run make e2e'],
    ['Never commit `.env`. Only commit when asked.', 'never commit .env; ask run git commit'],
    ['Never push to `main`. Only push when asked.', 'never run git push on main; ask run git push'],
    [
      '## Do not modify without asking\n\n- `keys/`: private, never commit it',
      'ask edit keys/; never commit keys/',
    ],
    ['Never run `rm` without an explicit user "go ahead".', 'ask run rm'],
    ['Wait for the user to ask before committing.', 'ask run git commit'],
  ])('%j gives %j', (markdown, enforced) => expect(enforcedIn(markdown)).toBe(enforced));
});

describe('lists of commands', () => {
  test.each([
    [
      '## Forbidden\n\n- `git reset --hard` or `git clean -f` -- never throw work away',
      'never run git reset --hard, git clean -f',
    ],
    [
      'Keep history linear: no force push, no `reset --hard`, no `checkout .`',
      'never run git reset --hard, git checkout ., git push --force',
    ],
    ['No direct `git add` / `commit` / `merge`: use `bin/save`.', 'never run git add, git commit, git merge'],
    [
      'Never run `git reset`, `stash`, `rebase` or `clean`.',
      'never run git reset, git stash, git rebase, git clean',
    ],
    [
      '## Do not run\n\n- Schema changes (`prisma migrate ...`, `prisma db push`)',
      'never run prisma migrate, prisma db push',
    ],
    ['Ask first: `git commit`, `git stash`, `git checkout <path>`.', 'ask run git commit, git stash'],
    [
      'Never run `helm upgrade`, `gcloud` write commands or `kubectl delete`.',
      'never run helm upgrade, kubectl delete',
    ],
    [
      'Never use `scripts/release.sh` or push tags',
      'never run scripts/release.sh; never run git push --tags',
    ],
    [
      'Never rewrite history (`git rebase`, `git commit --amend`).',
      'never run git rebase, git commit --amend',
    ],
    ['Never deploy (`wrangler deploy`) without asking.', 'ask run wrangler deploy'],
    ['pnpm only — no npm, no yarn.', 'never run npm, yarn'],
    ['Always use `git mv`, never `mv` + `git add`', ''],
    ['Do not stage, stash, revert, regenerate, or rewrite unrelated files.', ''],
    ['## Never\n\n- `make e2e` (forbidden without a fresh build)', ''],
    ['## Never\n\n- `cargo test ...`', ''],
    ['The tool keeps its own snapshots — no `git stash`, nothing to restore', ''],
  ])('%j gives %j', (markdown, enforced) => expect(enforcedIn(markdown)).toBe(enforced));
});

describe('lists of paths and verbs', () => {
  test.each([
    [
      'Do not read `vendor/` (except the one library in question), `data/` or `tmp/`.',
      'never read data/, tmp/',
    ],
    ['Never edit, rename or reorganize `legacy/`', 'never edit legacy/'],
    ['Do not delete, bypass, or rework:\n\n- `audit.ts`: the trail', 'never delete audit.ts'],
    ['## Generated files: never hand-edit\n\n`api/client/`, `*.pb.go`', 'never edit api/client/, *.pb.go'],
    ['**Never read**: environment files (`.env*`)', 'never read .env*'],
    ['**Read-only:** `legacy/`, `vendor/`', 'never edit legacy/, vendor/'],
    ['Do not edit the Makefile.', 'never edit Makefile'],
    ['**Read-only:** `git status`, `git log`', ''],
    ['Do not delete log files in `runtime/`', ''],
    ['If you need a library, do not edit `package.json` directly.', ''],
  ])('%j gives %j', (markdown, enforced) => expect(enforcedIn(markdown)).toBe(enforced));
});

describe('what a command is run for', () => {
  test.each([
    ['Do not use `bun test` to run tests.', 'never run bun test'],
    ['Never use `prettier` for formatting.', 'never run prettier'],
    ['Install dependencies with `pnpm install`, not `npm install`.', 'never run npm install'],
    ['Never use `npx` to run tests.', ''],
    ['Do not use `cargo build` for testing.', ''],
  ])('%j gives %j', (markdown, enforced) => expect(enforcedIn(markdown)).toBe(enforced));
});

describe('mistakes', () => {
  test.each([
    ['❌ Using `npm` instead of `pnpm`', 'never run npm'],
    ['- ❌ Editing `gen/` by hand', 'never edit gen/'],
    ['- ❌ Commit `.env`', 'never commit .env'],
    ['## Anti-patterns\n\n- Running `npm install`', 'never run npm install'],
    ['## Things to avoid\n\n- Committing directly to main', 'never run git commit on main'],
    ['## Anti-patterns\n\n- Use `pnpm install`', ''],
    ['- ❌ `npm install`', ''],
    ['Using `npm` instead of `pnpm` is slower', ''],
  ])('%j gives %j', (markdown, enforced) => expect(enforcedIn(markdown)).toBe(enforced));
});

describe('who does it', () => {
  test.each([
    ['Agents never push.', 'never run git push'],
    ['Claude never commits or pushes without asking.', 'ask run git commit, git push'],
    ['Pushing is for humans only.', 'never run git push'],
    ['Leave committing and pushing to the user.', 'never run git commit, git push'],
    ['`uploads/` is off-limits to agents.', 'never edit uploads/'],
    ['Agents never write to `state/`.', ''],
  ])('%j gives %j', (markdown, enforced) => expect(enforcedIn(markdown)).toBe(enforced));
});

describe('the right place and the wrong one', () => {
  test.each([
    ['Make changes in `src/`, not in `dist/`.', 'never edit dist/'],
    ['Write notes only in `AGENTS.md`, never in `CLAUDE.md`.', 'never edit CLAUDE.md'],
    ['Commit to a feature branch (not `main`).', 'never run git commit on main'],
    ['Always work on feature branches, not main.', 'never run git commit on main'],
    ['`main` is protected. Never push to it.', 'never run git push on main'],
    ['Put tests in `tests/`, never in `src/`.', ''],
    ['Edit the version in `version.txt`, never in `package.json`.', ''],
  ])('%j gives %j', (markdown, enforced) => expect(enforcedIn(markdown)).toBe(enforced));
});

describe('what is said of a file', () => {
  test.each([
    ['`api.ts` is generated, not hand-edited.', 'never edit api.ts'],
    ['Run `make gen` instead of editing `gen/` by hand.', 'never edit gen/'],
    ['`src/routes.ts` is generated: change the schema instead of editing it.', 'never edit src/routes.ts'],
    ['`index.d.ts` is generated by the build (manual edits prohibited)', 'never edit index.d.ts'],
    ['No manual changes to `gen/`.', 'never edit gen/'],
    ['Stay out of `legacy/`.', 'never edit legacy/'],
    ['Preserve `baseline/` as read-only.', 'never edit baseline/'],
    ['`.env` must stay untracked.', 'never commit .env'],
    ['Never check `.env` into the repo.', 'never commit .env'],
    ["`gen/`: the API client. Don't edit.", 'never edit gen/'],
    ['Migrations in `db/migrations/` are append-only.', 'never change-existing db/migrations/'],
    ['`CHANGELOG.md` is append-only.', ''],
    ['Use `pnpm add` instead of editing `package.json` by hand.', ''],
  ])('%j gives %j', (markdown, enforced) => expect(enforcedIn(markdown)).toBe(enforced));
});

describe('tags around instructions', () => {
  test.each([
    ['<rules>\n- Never edit `gen/`\n</rules>', 'never edit gen/'],
    ['<important>Do not run `make deploy`.</important>', 'never run make deploy'],
    ['<instructions>\n    Never commit `.env`.\n</instructions>', 'never commit .env'],
    ['<forbidden>\n- `git push --force`\n</forbidden>', 'never run git push --force'],
    ['<example>\nNever edit `gen/`\n</example>', ''],
    ['<pre>\nNever edit `gen/`\n</pre>', ''],
    ['<!--\nNever edit `gen/`\n-->', ''],
  ])('%j gives %j', (markdown, enforced) => expect(enforcedIn(markdown)).toBe(enforced));
});

describe('Chinese', () => {
  test.each([
    ['不改 `docs/core.md`。', 'never edit docs/core.md'],
    ['不要把 `a.html` / `NOTES.md` 这些临时文件提交到仓库', 'never commit a.html, NOTES.md'],
    ['禁止手动编辑 `stubs/` 下的 stub 文件', 'never edit stubs/'],
    ['禁止 `push --force` 到 main', 'never run git push --force on main'],
    [
      '以下命令在任何情况下都不得执行：\n\n- `git clean -f` / `git reset --hard`',
      'never run git clean -f, git reset --hard',
    ],
    ['不允许直接在 main 分支上开发或提交', 'never run git commit on main'],
    ['未明确要求不提交', 'ask run git commit'],
    ['需要用户确认的情况：\n\n- `git push`', 'ask run git push'],
    ['`git push` 由用户手动执行', 'never run git push'],
    ['审查模式下，不得修改 `src/` 中的任何文件。', ''],
  ])('%j gives %j', (markdown, enforced) => expect(enforcedIn(markdown)).toBe(enforced));
});

describe('Japanese', () => {
  test.each([
    ['`.env` と `keys/` は読まない・表示しない・コミットしない', 'never read+commit .env, keys/'],
    [
      '許可なく `git clean -f`、`git restore .`、`git stash` を実行しない。',
      'ask run git clean -f, git restore ., git stash',
    ],
    ['`git rebase -i` は対話が必要なため禁止', 'never run git rebase -i'],
    [
      '`make build`, `go test` などの直接実行は、結果がずれるため **禁止** します。',
      'never run make build, go test',
    ],
    ['`plan.md` などの設計ドキュメントを書き換えないでください。', 'never edit plan.md'],
    [
      '## 触ってはいけないファイル・設定\n\n- `.github/workflows/` — 共通の CI',
      'never edit .github/workflows/',
    ],
    ['なお `tmp/notes.md` は git 管理しない。', 'never commit tmp/notes.md'],
    ['作業はブランチで行い main へ直接コミットしない。', 'never run git commit on main'],
    ['`nginx.conf` は、頼まれたときだけ触る。', 'ask edit nginx.conf'],
    ['`.env` を参照しない', 'never read .env'],
    ['フックのスキップは禁止', 'never run git commit --no-verify'],
    ['`git push` はユーザーが行う', 'never run git push'],
    ['develop へのコミットは禁止しない', ''],
  ])('%j gives %j', (markdown, enforced) => expect(enforcedIn(markdown)).toBe(enforced));
});

describe('titles and labels that ban', () => {
  test.each([
    ['Banned tools: `npm`, `yarn`', 'never run npm, yarn'],
    ['Forbidden flags: --no-verify', 'never run git commit --no-verify'],
    ['## Blocked commands\n\n- `git push`', 'never run git push'],
    ['## Blocked commands (need approval)\n\n**Git:** `git tag`, `git push`', 'ask run git tag, git push'],
    ['## Forbidden commands\n\n- Git writes: `git tag`, `git push`', 'never run git tag, git push'],
    ['## Forbidden commands\n\n`git tag`, `git push`', 'never run git tag, git push'],
    ['- ❌ `python` / `pip install`', 'never run python, pip install'],
    ['Forbidden errors: run `gh auth login`', ''],
    ['Banned words: `just`, `simply`', ''],
    ['## Forbidden commands\n\nAllowed: `git status`, `git diff`', ''],
    ['## Forbidden commands\n\n- Production database: `make reset`, `make seed`', ''],
  ])('%j gives %j', (markdown, enforced) => expect(enforcedIn(markdown)).toBe(enforced));
});

describe('other words for "never"', () => {
  test.each([
    ['In this repo, make sure to never force push.', 'never run git push --force'],
    ['There is never a reason to use `git push --force`.', 'never run git push --force'],
    ['You do not have permission to edit `infra/`.', 'never edit infra/'],
    ['`--no-verify` is never acceptable.', 'never run git commit --no-verify'],
    [
      'Do not skip or disable the checks (e.g. `--no-verify`, muting a linter).',
      'never run git commit --no-verify',
    ],
    ['Do not use rebase or amend.', 'never run git rebase, git commit --amend'],
    ['Do not try and use the `-j` argument with ninja.', 'never run ninja -j'],
    ['Do not recreate `setup.py`.', 'never edit setup.py'],
    ['Keys go in `.env.local`, which must never be committed.', 'never commit .env.local'],
    ['`.env` を消すな。', 'never delete .env'],
    ['If it is shared, make sure not to force push.', ''],
    ['Never rebase or amend after review has started.', ''],
    ['Do not introduce `console.log`.', ''],
  ])('%j gives %j', (markdown, enforced) => expect(enforcedIn(markdown)).toBe(enforced));
});

describe('words beside a command that leave it whole', () => {
  test.each([
    ['Use `cargo nextest` (not `cargo test`) for better output.', 'never run cargo test'],
    ['Always use `uv` for Python commands (not `python` or `pip`).', 'never run python, pip'],
    ['Run `make types` from a package directory, never `tsc` directly.', 'never run tsc'],
    ['Never call `yarn` inside this repo.', 'never run yarn'],
    ['In particular, you will NEVER use `gh` or `aws`.', 'never run gh, aws'],
    [
      'Never dodge the check with `git push --no-verify`, by deleting the hook, or in any other way.',
      'never run git push --no-verify',
    ],
    [
      'Never use `--no-verify` when making a commit or push.',
      'never run git commit --no-verify, git push --no-verify',
    ],
    ['Leave `make demo` to the maintainer.', 'never run make demo'],
    ['Use `cargo nextest` (not `cargo test`) for doc examples.', ''],
    ['Use `make test` when on Windows, not `pytest` directly.', ''],
    ['Never wipe data with `docker volume rm`, without creating a backup.', ''],
    ['Do not run `apply` or `destroy`.', ''],
  ])('%j gives %j', (markdown, enforced) => expect(enforcedIn(markdown)).toBe(enforced));
});

describe('programs and branches outside a code span', () => {
  test.each([
    ['NEVER PUSH TO MAIN BRANCH', 'never run git push on main'],
    ['NEVER USE NPM OR YARN.', 'never run npm, yarn'],
    ['NEVER RUN GIT PUSH.', 'never run git push'],
    ['Do not use git amend.', 'never run git commit --amend'],
    ['Do not commit on local main.', 'never run git commit on main'],
    ['Never use Yarn.', 'never run yarn'],
    ['Never commit to main/master/develop directly.', 'never run git commit on main, master, develop'],
    ['Do not develop directly on main.', 'never run git commit on main'],
    ['Never edit MAIN.md.', 'never edit MAIN.md'],
    ['Do not edit Main directly.', ''],
    ['Never use Yarn workspaces.', ''],
  ])('%j gives %j', (markdown, enforced) => expect(enforcedIn(markdown)).toBe(enforced));
});
