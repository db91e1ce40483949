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
