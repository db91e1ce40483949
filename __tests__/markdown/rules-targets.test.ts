// Targets that a rule does not spell out beside its verb.
import { enforcedIn } from '../support/rules.ts';

describe('"it" and "them" for the subject of the sentence before', () => {
  test.each([
    ['`old.html` is the first prototype. Leave it alone unless asked.', 'ask edit old.html'],
    ["`macros/*.cfg` are upstream files: don't edit them.", 'never edit macros/*.cfg'],
    ["`plugins/` holds installed add-ons (see `plugins/a/b.md`); don't edit them.", 'never edit plugins/'],
    [
      '`ui.html` is not hand-written — it is generated from `dist/app.html`. Never edit it directly.',
      'never edit ui.html',
    ],
    ['`mise run release <version>` pushes a tag. Do not run it unless asked.', 'ask run mise run release'],
    [
      '`vp check` and `vp run test` are for CI. Run them only when the user asks.',
      'ask run vp check, vp run test',
    ],
    ['Tell the user about `kb mark all`. Never run it yourself.', 'never run kb mark all'],
    ['`config.ts` exports the base URL. Do not change it.', ''],
    ['`schema.ts` is the source of the order; never change it.', ''],
    ['`make test` runs the tests; do not run them directly.', ''],
    ['Run `make test` first. Do not run it in CI.', ''],
  ])('%j gives %j', (markdown, enforced) => expect(enforcedIn(markdown)).toBe(enforced));
});

describe('tables', () => {
  test.each([
    [
      '| Source | Mirror (do not edit) |\n|-|-|\n| `skills/` | `.codex/skills/` |',
      'never edit .codex/skills/',
    ],
    [
      '| Layer | Path | Edit? |\n|-|-|-|\n| Generated | `a/*.md`, `b.md` | No |\n| Source | `src/` | Yes |',
      'never edit a/*.md, b.md',
    ],
    ['| Path | Editable |\n|-|-|\n| `boot.php` | ❌ |', 'never edit boot.php'],
    [
      '| Path | Edit? | What |\n|-|-|-|\n| `index.html` | **Never by hand** | Built from `page.html` |',
      'never edit index.html',
    ],
    ['| Path | Edit? |\n|-|-|\n| `a.md` | No need |', ''],
    ['| Path | Tested? |\n|-|-|\n| `a.md` | No |', ''],
  ])('%j gives %j', (markdown, enforced) => expect(enforcedIn(markdown)).toBe(enforced));
});

describe('short forms of commands', () => {
  test.each([
    ['Never run `git add/commit/push`.', 'never run git add, git commit, git push'],
    ['Ask before running `terraform apply/destroy`.', 'ask run terraform apply, terraform destroy'],
    ['Never run `git rebase origin/main`.', 'never run git rebase origin/main'],
    ['Do not push to the remote (`git push`) without permission.', 'ask run git push'],
    ['Never create repositories (e.g. via `gh repo create`).', 'never run gh repo create'],
    ['Never approve (`gh pr review --approve`).', 'never run gh pr review --approve'],
    ['Never run destructive commands (rm -rf, force push).', 'never run rm -rf, git push --force'],
    [
      'No rebase, no `git stash`, no force-push.',
      'never run git stash, git rebase; never run git push --force',
    ],
    ["No push or deploy without the owner's go-ahead.", 'ask run git push'],
    ['Nothing is committed or pushed without approval.', 'ask run git commit, git push'],
    ['Old stashes matter, so `git stash` is off-limits.', 'never run git stash'],
    ['**Wrong**:\n\n- Running `git push -f`', 'never run git push -f'],
    ['Never force push or rebase shared branches', ''],
  ])('%j gives %j', (markdown, enforced) => expect(enforcedIn(markdown)).toBe(enforced));
});

describe('short forms of paths', () => {
  test.each([
    ['No `.claude/settings.json` edits (it is shared).', 'never edit .claude/settings.json'],
    ['`.external/` is read-only reference material.', 'never edit .external/'],
    ['Do not commit the raw `archive/`.', 'never commit archive/'],
    [
      '### Files you must not modify\n\n- `app.css` — the tokens are final, do not extend them',
      'never edit app.css',
    ],
  ])('%j gives %j', (markdown, enforced) => expect(enforcedIn(markdown)).toBe(enforced));
});

describe('Chinese and Japanese', () => {
  test.each([
    ['### 同步目录（自动生成，禁止手改）\n\n- `.cursor/skills/`', 'never edit .cursor/skills/'],
    ['不自动 `git push`。', 'ask run git push'],
    ['`git push` 由用户手动执行（需要凭据）。', 'never run git push'],
    ['`out/` 是生成产物，不要加入 git。', 'never commit out/'],
    ['不创建、不写入 `.output/`', 'never edit .output/'],
    ['生成物である `dist/` は手動で編集しない', 'never edit dist/'],
    ['push は指示があるまで行わない．レビューは必ず受ける', 'ask run git push'],
    ['`git push` はユーザーから明示的に指示されるまでしない', 'ask run git push'],
  ])('%j gives %j', (markdown, enforced) => expect(enforcedIn(markdown)).toBe(enforced));
});

describe('"it" and "them" for something else', () => {
  test.each([
    ['`a.json` is the config file. It lists the hosts; do not change them.', ''],
    ["`main.go` is the entry point and sets the port. Don't change it.", ''],
    ['`a.ts` is a list of flags; never remove them.', ''],
    ['`app.yaml` is the manifest, with a pinned version. Do not change it.', ''],
  ])('%j gives %j', (markdown, enforced) => expect(enforcedIn(markdown)).toBe(enforced));
});

describe('names that begin with a dot', () => {
  test.each([
    ['Never edit `.g.dart` files.', 'never edit *.g.dart'],
    ['`.snap` files are generated, never hand-edited', 'never edit *.snap'],
    ['`.pb.go` files are generated; do not edit them.', 'never edit *.pb.go'],
    ['Never hand-edit `.pbxproj` or `.xib`.', 'never edit *.pbxproj, *.xib'],
    ['Never commit `.gradle`.', 'never commit .gradle'],
    ['Never commit `.mcp.json` files.', 'never commit .mcp.json'],
    ['Never commit `dist/` (`.gitignore`).', 'never commit dist/'],
    ['`dist/` 不入库（`app/.gitignore`）。', 'never commit dist/'],
    ['Never edit ignore files (`.gitignore`).', 'never edit .gitignore'],
  ])('%j gives %j', (markdown, enforced) => expect(enforcedIn(markdown)).toBe(enforced));
});

describe('paths for a kind of file', () => {
  test.each([
    ['Do not edit generated files — notably `gen/` and `web/static/`.', 'never edit gen/, web/static/'],
    [
      'Add `db/migrations/YYYYMMDD_name.sql`. Never edit a merged migration.',
      'never change-existing db/migrations/',
    ],
    [
      'Migrations live in `db/migrations/`. Read `db/README.md` first. Do not modify an applied migration.',
      'never change-existing db/migrations/',
    ],
    ['Never modify `NEWS.md` or any files that are marked as generated.', 'never edit NEWS.md'],
    ['Keep `.env` out of commits.', 'never commit .env'],
    ['`gen/` 为生成目录勿手动编辑。', 'never edit gen/'],
    ['Do not edit generated files — e.g. the types in `src/api.ts`.', ''],
    ['Never edit files in `src/` marked as generated.', ''],
  ])('%j gives %j', (markdown, enforced) => expect(enforcedIn(markdown)).toBe(enforced));
});

describe('some files of a kind or of a directory are not all of them', () => {
  test.each([
    ['Never edit generated `.ts` files.', ''],
    ['Never edit the generated `.d.ts`.', ''],
    ['Never commit compiled `.js` files.', ''],
    ['Edit the `.ts` source; never edit the `.js` by hand.', ''],
    ['Compiled `.js` files are gitignored — never commit them.', ''],
    ['Files matching `*.gen.ts` in `lib/` are generated. Do not edit these directly.', ''],
    ['Do not read all of `docs/`.', ''],
    ['# api/AGENTS.md\n\n- The output is generated and never hand-edited.', ''],
    ['Never edit generated `.g.dart` files.', 'never edit *.g.dart'],
    ['Never commit `.js` files.', 'never commit *.js'],
  ])('%j gives %j', (markdown, enforced) => expect(enforcedIn(markdown)).toBe(enforced));
});
