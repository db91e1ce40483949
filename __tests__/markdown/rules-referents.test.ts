// The path that "it", "them" or a missing object stands for, and conditions that stand farther off.
import { gives } from '../support/rules.ts';

describe('a path before its ban', () => {
  test.each([
    [
      'Baseline: the file `etc/list.txt` is a capture of production. Do not modify it.',
      'never edit etc/list.txt',
    ],
    ['`status.py` is imported by `main.py` — do not delete it.', 'never delete status.py'],
    ["Components live in `src/ui/` — don't edit them.", 'never edit src/ui/'],
    ['The kit is staged at `deck-kit/`. Never modify it.', 'never edit deck-kit/'],
    ['Each tool has `main.go` + `BUILD.bazel` (generated; do not edit).', 'never edit BUILD.bazel'],
    ['| Area | Path |\n|---|---|\n| Overlay | `enterprise/` (do not edit) |', 'never edit enterprise/'],
    ['`webpack` writes `app/conf.js` from the environment; do not hand-edit it.', 'never edit app/conf.js'],
    ['`store/wasm` holds generated JS/WASM; do not hand-edit it.', 'never edit store/wasm'],
    ['Run `make docs` to update `TOOLS.md`; never edit this file directly.', 'never edit TOOLS.md'],
    [
      'Skills in `kit/` are synced to `.bot/skills/`. Never edit the synced copies.',
      'never edit .bot/skills/',
    ],
    ['`keys.txt` is private. Keep it untracked.', 'never commit keys.txt'],
    ['`plans/old/` is deprecated. Do not create new files there.', 'never create plans/old/'],
    ['`docs/` is copied to the site. Never edit generated files.', ''],
    ['`.env.example` shows the shape. Never print `.env` values or commit them.', 'never commit .env'],
    ['`DECISIONS.md` is append-only. Never edit it.', ''],
    ['`LOG.md` (append only, do not edit)', ''],
    ['Commit `api.json` and `api.ts`. Never hand-edit either file.', 'never edit api.json, api.ts'],
    ['`web/kit/` is generated upstream; do not hand-edit vendored files.', 'never edit web/kit/'],
    ['Logos come from `icons.ts`, which is generated — do not edit it by hand.', 'never edit icons.ts'],
    ['`pr.yml` checks it. Notes are built from change files, never from commits.', ''],
    ['The `README.md` under `history/` is gitignored — do not stage it.', ''],
    ['This covers `ext/` (except `ext/lib`, third-party code; do not modify it).', 'never edit ext/lib'],
    ['Migrations are append-only. Never edit files in `db/migrations/`.', 'never edit db/migrations/'],
    ['## Protected settings (do not change)\n\n- `tsconfig.json`', 'never edit tsconfig.json'],
    [
      'The vendored list is checked by `check.py` or `tests/check.py`; `run.py` calls it. Do not edit these files.',
      '',
    ],
    ['`limits.ts` defines the quota. Never edit it.', ''],
    ['`api.json` is the canonical contract. Outputs are ignored; do not hand-edit.', ''],
    ['`check.py` verifies the copies. Do not edit these files.', ''],
    ['Branch: `release/<tag>` (long-lived; do not delete).', ''],
    ['The `readme.txt` `Stable tag:` is bumped by a bot; do not hand-edit.', ''],
  ])('%j gives %j', gives);
});

describe('words beside a path', () => {
  test.each([
    ['Do not edit generated files under `.godot/`.', 'never edit .godot/'],
    ['Do not edit files in the "dist" subdirectory.', 'never edit dist'],
    ['Do not modify `www/` until further notice.', 'never edit www/'],
    ['Never hand-edit `ledger.jsonl`; append via `ledger add`.', 'never edit ledger.jsonl'],
    ['Edit the sources in `src/`, never the output in `dist/`.', 'never edit dist/'],
    ['Edit the `.proto` files, not the generated `.pb.go` files.', 'never edit *.pb.go'],
    ['Test files use `.test.ts` (not `.spec.ts`)', ''],
    ['Migrations in `db/migrations/` are immutable once merged.', 'never change-existing db/migrations/'],
    ['不得修改 `.obsidian/` 配置目录', 'never edit .obsidian/'],
    ['`data/` 配下を git に入れない。', 'never commit data/'],
    ['Browser tests use `.spec.ts` (not `.test.ts`)', ''],
    ['Do not modify the `docs/` parent directory.', ''],
    ['Never create `mod.rs` files.', 'never create mod.rs'],
    ['Use `.env` and keep it out of VCS.', 'never commit .env'],
    ['The signatures of public APIs, i.e., those in the `pkg/` directory should not change', ''],
    ['Never create tests in `tests/misc/`.', 'never create tests/misc/'],
    ['严禁用 Write/Edit 直接改 `project.json`。', 'never edit project.json'],
    ['Do not edit generated files under `.github/`.', ''],
    ['Never edit `ledger.jsonl`; only append.', ''],
    ['Never create tests in `tests/`.', ''],
  ])('%j gives %j', gives);
});

describe('a condition before the ban', () => {
  test.each([
    ['Names: `fix/`; for chores use `chore/`; never run `git stash`.', 'never run git stash'],
    ['If a hook fails, fix it - do not use `--no-verify`.', 'never run git commit --no-verify'],
    ['## When changing the API\n\n- Never commit `.env.local`.', 'never commit .env.local'],
    ['Never run `make wipe`, and if a step fails, stop.', 'never run make wipe'],
    ['For chores use `chore/`; never run `git stash`.', ''],
    ['If the tests fail, never push to `main`.', ''],
    ['## When changing the API\n\n- Never commit `api.json`.', ''],
  ])('%j gives %j', gives);
});

describe('a waiver farther off', () => {
  test.each([
    ['Never run `git restore .` - this is forbidden unless asked.', 'ask run git restore .'],
    ['Never commit to `main` — always branch first, unless the user asks.', 'ask run git commit on main'],
    ['Forbidden: `git push`, `git pull` - requires explicit approval', 'ask run git push, git pull'],
    ['Never skip the cache (unless asked): do not use `--no-build-cache`.', 'ask run * --no-build-cache'],
    ['Do not push (push only when the user asks).', 'ask run git push'],
    ['Do not edit `ext/` unless the task explicitly targets it.', 'ask edit ext/'],
    ['Do not edit `art/` unless specified.', 'ask edit art/'],
    ['Never run `git push` without explicit written team approval.', 'ask run git push'],
    ['Never run `git add` without explicit paths.', ''],
    ['Never bypass hooks: do not commit with `--no-verify` unless they are broken.', ''],
    ['Run `make e2e` only when asked or when the change is broad.', ''],
  ])('%j gives %j', gives);
});
