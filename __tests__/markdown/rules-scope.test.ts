// How far a word that narrows a rule, or leaves it to a person, reaches.
import { enforcedIn } from '../support/rules.ts';

describe('a noun after what must not be committed', () => {
  test.each([
    ['Do not commit generated `dist/` artifacts or `.turbo` caches.', 'never commit dist/, .turbo'],
    ['Do not commit generated `data/` state or personal settings.', 'never commit data/'],
    ['Never commit `gen/` output.', 'never commit gen/'],
    ['Never commit secrets (`.env`, service tokens).', 'never commit .env'],
    ['不要提交 `__pycache__/`、日志和临时下载文件。', 'never commit __pycache__/'],
    ['`.env.local` は GitHub に載せない', 'never commit .env.local'],
    ['Do not commit `src/` experiments.', ''],
    ['Do not commit `package.json` scripts.', ''],
    ["The two caches rebuild themselves; don't delete them from `public/`.", ''],
  ])('%j gives %j', (markdown, enforced) => expect(enforcedIn(markdown)).toBe(enforced));
});

describe('words that belong to the last item, or to another order', () => {
  test.each([
    ['Never edit `a.md`, `b.md`, or any file outside the package.', 'never edit a.md, b.md'],
    ['Never edit `a.md`, `b.md`, or tables written by the bot.', 'never edit a.md, b.md'],
    ['Ask before running `make wipe`, and say what it will remove.', 'ask run make wipe'],
    ['Never force-push `main` or `devel`.', 'never run git push --force on main, devel'],
    ['Use `just vendor` to vendor (never `go mod vendor`)', 'never run go mod vendor'],
    ['Never use `git add -f` to get around the ignore rules.', 'never run git add -f'],
    ['禁止使用 `git add -A`\n必须逐个列出文件。', 'never run git add -A'],
    ['The client at `src/api/client.ts` is generated — do not edit it.', 'never edit src/api/client.ts'],
    ['Never edit `a.md`, and tests too if they fail.', ''],
    ['Never run `make up` — in any form — without a socket.', ''],
    ['Never overwrite `build.log` — only append', ''],
    ['Use `rg` to search, not `grep`', ''],
  ])('%j gives %j', (markdown, enforced) => expect(enforcedIn(markdown)).toBe(enforced));
});

describe('more ways to leave it to a person', () => {
  test.each([
    ['Never modify `apps/mobile` unless a task says so.', 'ask edit apps/mobile'],
    ["Don't modify `docs/adr.md` without PO confirmation", 'ask edit docs/adr.md'],
    ['Ask before editing `DECISIONS.md` unless the user clearly requested it.', 'ask edit DECISIONS.md'],
    ['Skip `pnpm test:live` unless explicitly asked.', 'ask run pnpm test:live'],
    ['I will not modify `CONTEXT.md` unless asked', 'ask edit CONTEXT.md'],
    ['Unless asked, do not modify:\n\n- the `infra/` directory', 'ask edit infra/'],
    ['除非用户明确要求，不要修改：\n\n- `infra/` 目录下的文件', 'ask edit infra/'],
  ])('%j gives %j', (markdown, enforced) => expect(enforcedIn(markdown)).toBe(enforced));
});

describe('a kind of file, and its examples', () => {
  test.each([
    ['Never touch `.env*` or versions (`package.json`, the tags).', 'never edit .env*'],
    ['Never commit files likely to contain secrets: `.env`, keys, or tokens.', 'never commit .env'],
    ['## Files that must never be committed\n\n- `.env`', 'never commit .env'],
    ['`git rebase -i` は対話が必要なため禁止（必要なら人が行う）', 'never run git rebase -i'],
  ])('%j gives %j', (markdown, enforced) => expect(enforcedIn(markdown)).toBe(enforced));
});

describe('a mistake that lies in what goes with the act', () => {
  test.each([
    ['- ❌ Read file: `src/a.ts` → edit → read again', ''],
    ['## Common mistakes\n\n- Editing `schema.prisma` and not regenerating', ''],
    ['## Common mistakes\n\n- Changing `schema.prisma`: remember to run `prisma generate`', ''],
    ['## Anti-patterns\n\n- **Committing** — large blobs bloat the repo', ''],
    ['## Anti-patterns\n\n- Running `npm install` — use `pnpm install`', 'never run npm install'],
    ['Use `docker compose up` — no `npm install`, no setup', ''],
    ['Only the cache is read — no `git fetch`, no network.', ''],
  ])('%j gives %j', (markdown, enforced) => expect(enforcedIn(markdown)).toBe(enforced));
});

describe('commands with a word about their kind or their flags', () => {
  test.each([
    [
      'Do not run `terraform apply` or `docker push` deployment commands.',
      'never run terraform apply, docker push',
    ],
    ['Always use `tofu`, never the `terraform` binary', 'never run terraform'],
    ['Never run `pnpm dev` in a shell.', 'never run pnpm dev'],
    ['Never add `--no-verify` to git commands.', 'never run git commit --no-verify'],
    ['Never use `--no-verify` on commits.', 'never run git commit --no-verify'],
    [
      'Do not use `-target` or `-destroy` with `terraform plan` or `terraform apply`.',
      'never run terraform plan -target, terraform plan -destroy, terraform apply -target, terraform apply -destroy',
    ],
    [
      'Never set secrets with `gh secret set` or `vercel env add`.',
      'never run gh secret set, vercel env add',
    ],
    [
      'Adding or upgrading dependencies (`pnpm add`, `pnpm up`) requires approval.',
      'ask run pnpm add, pnpm up',
    ],
    ['不要用危险命令清空目录，比如 `rm -rf`。', 'never run rm -rf'],
    ['Do not run `aws` write commands.', ''],
  ])('%j gives %j', (markdown, enforced) => expect(enforcedIn(markdown)).toBe(enforced));
});

describe('git work beside a commit', () => {
  test.each([
    ['Do not create commits, branches, or PRs unless asked.', 'ask run git commit'],
    ['Requires approval:\n\n- creating commits/tags/pushing', 'ask run git commit, git push'],
    ['Do not commit or push without clear authority from the user.', 'ask run git commit, git push'],
    ['**On `main`:** never push.', 'never run git push on main'],
    ['**`main` branch**: production. Never push directly.', 'never run git push on main'],
    ['**`main` ブランチ**: 本番。直接プッシュは禁止。', 'never run git push on main'],
    ['Never staged, never committed.', ''],
    ['No commits go directly to main.', 'never run git commit on main'],
    ['main への直接 push は禁止（すぐ本番に出るため）', 'never run git push on main'],
    ['On `main`: never run `make seed`.', ''],
    ["Don't ask before pushing.", ''],
  ])('%j gives %j', (markdown, enforced) => expect(enforcedIn(markdown)).toBe(enforced));
});

describe('a path with something else beside it', () => {
  test.each([
    ['`data/` is private and is never committed.', 'never commit data/'],
    ['Do not hand-edit `dist/` as the source of truth.', 'never edit dist/'],
    ['Do not add new entries to `archive/log.md`.', 'never edit archive/log.md'],
    ['`raw/`: do not touch, ever, without explicit instruction.', 'ask edit raw/'],
    ['Never edit `a.md` or the notes in the team wiki.', 'never edit a.md'],
    ['不得修改、移动、删除、格式化 `auth/check.py`', 'never edit auth/check.py'],
    ['Never run `make seed` or other scripts in production.', ''],
    ['Never commit `.env` or secrets to public repositories.', ''],
  ])('%j gives %j', (markdown, enforced) => expect(enforcedIn(markdown)).toBe(enforced));
});

describe('titles that ban', () => {
  test.each([
    ['## Forbidden tools\n\n- `npm`', 'never run npm'],
    ['## AI 不能做的\n\n- `git push`', 'never run git push'],
    ['## Forbidden in CI\n\n- `npm install`', ''],
  ])('%j gives %j', (markdown, enforced) => expect(enforcedIn(markdown)).toBe(enforced));
});
