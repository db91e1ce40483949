// Several things in one ban: what narrows one of them, and what narrows all.
import { enforcedIn, gives } from '../support/rules.ts';

describe('the last deed of a list', () => {
  test.each([
    ['Never force-push or modify old entries in `NEWS.md`.', 'never run git push --force'],
    ['Never push to `main` or land a broken build.', 'never run git push on main'],
    ['Do not push or alter review state unless asked.', 'ask run git push'],
    [
      'Do not commit, push, open PRs, or post comments to GitHub.',
      'never run git commit, git push, gh pr create',
    ],
    [
      'Do not make commits, stage changes, push branches, or open PRs unless asked.',
      'ask run git add, git commit; ask run git push, gh pr create',
    ],
    ['`app/sw.js` is generated. Never edit it or ship it in a patch.', 'never edit app/sw.js'],
    [
      'Never push, amend or use `--no-verify` unless asked.',
      'ask run git push, git commit --amend; ask run git commit --no-verify',
    ],
    ['Do not push tags or trigger releases.', 'never run git push --tags'],
    ['Never delete `main` or force-push to it.', 'never run git push --force on main'],
    ['Never force-push or delete `stable`.', 'never run git push --force on stable'],
    ['Never edit `a.test.ts` or weaken assertions to make tests pass.', ''],
    ['Never edit `infra/` or change quotas on weekends.', ''],
    ['Never run `make seed` or start the server in production.', ''],
    ['Never commit, push or share credentials.', ''],
    ['Do not push or delete tags.', 'never run git push --tags'],
    ['Never push or create tags.', 'never run git push --tags'],
    ['Never force-push or rewrite history on shared branches.', ''],
    ['Never force-push or delete branches you did not create.', ''],
  ])('%j gives %j', gives);
});

describe('the last object of a list', () => {
  test.each([
    ['Never run `make audit` or any `audit-*` script.', 'never run make audit'],
    [
      'Never edit generated output, `node_modules`, or declaration files (`*.d.ts`).',
      'never edit node_modules',
    ],
    ['Avoid committing `target/` or other build artifacts listed in `.gitignore`.', 'never commit target/'],
    ['不要把密钥写入样例配置、测试快照或提交内容。', ''],
    ['Never use `grep` or similar tools for symbol search.', ''],
    ['Never change `a.ts` or `b.ts` defaults.', ''],
  ])('%j gives %j', gives);
});

describe('the items after a label', () => {
  test.each([
    ['**Ask first:** Adding a listener. Modifying `core/store.js`.', 'ask edit core/store.js'],
    ['**Ask first:** Add plugins. Change defaults. Modify `.clang-format`.', 'ask edit .clang-format'],
    ['**Ask first:** committing or pushing, tagging, raising limits.', 'ask run git commit, git push'],
    ['**Never:** Edit `dist/`. Change `src/`. Then rebuild.', 'never edit dist/'],
    ['**Never:** Editing `dist/`. Changing `src/` is enough.', 'never edit dist/'],
  ])('%j gives %j', gives);
});

describe('names after the ban', () => {
  test.each([
    ['Never edit generated files — `api/gen/`, `deepcopy.go`.', 'never edit api/gen/, deepcopy.go'],
    ['Never edit generated files: `a/gen/`, `b/gen/`, the SQL under `db/`.', 'never edit a/gen/, b/gen/'],
    ['Never edit generated files (e.g., in `autogen/`).', 'never edit autogen/'],
    ['| Rule | Paths |\n|---|---|\n| Never commit | `target/`, `.cache/` |', 'never commit target/, .cache/'],
    ['Allowed: `git log`. Forbidden: `git push`, `git rebase`.', 'never run git push, git rebase'],
    ['## Never\n\n- Git state mutations: `git stash`, `git reset`', 'never run git stash, git reset'],
    [
      'Never run destructive commands (push --force, hard reset).',
      'never run git push --force, git reset --hard',
    ],
    ['Never edit generated files: `a/` (from `b.idl`), `c/`, `d/`.', 'never edit a/, c/, d/'],
    [
      'No destructive commands (`git reset --hard`, `git clean`) unless asked.',
      'ask run git reset --hard, git clean',
    ],
    [
      '以下のファイルは自動生成されるため、手動で編集しないでください。\n\n- `src/api/`',
      'never edit src/api/',
    ],
    ['Never use `git commit -a` or any broad staging shortcut.', 'never run git commit -a'],
    ['Commits: small, tested, no `--no-verify`', 'never run git commit --no-verify'],
    ['No `__tests__/` directories.', 'never create __tests__/'],
    ['No `tests/` directories.', ''],
    [
      'Do not amend, rebase, force-push, or discard user changes unless asked.',
      'ask run git push --force, git commit --amend, git rebase',
    ],
    ['Use Bun — never Node.js, npm or yarn.', 'never run npm, yarn'],
    ['Never edit generated files — `make gen` writes them.', ''],
    ['## Never\n\n- Skipping checks: `npm test`, `npm run lint`', ''],
    ["Don't commit: drafts, scratch files.", ''],
    ["Don't assume:\n\n- `git remote -v`\n- `git status`\n- `git log`", ''],
    ['Do not run these:\n\n- `yarn dev` inside `web/app`', ''],
    ['## Protected values (do not change)\n\n- `config/app.yml`: the port', ''],
    ['Protected values (do not change):\n\n- `config/app.yml`: the port', ''],
    ['Do not touch `loadUser` (`src/db/client.ts`).', ''],
    ['Never modify non-English locale files in `src/locales/`.', ''],
    ['不得修改代码文件（.py/.js/.sh 等）。', ''],
  ])('%j gives %j', gives);

  test('a subcommand beside the word "branch" is no branch', () => {
    expect(enforcedIn('Forbidden: `git commit -a`, `reset`/`rebase`, any branch operation.')).not.toContain(
      ' on ',
    );
  });
});
