// Ways to ask for a person's word, each beside the wordings that only look like it.
import { gives, kindsIn } from '../support/rules.ts';

describe('a deed that is named before the order to ask', () => {
  test.each([
    ['If you need to edit `infra/`, ask first.', 'ask edit infra/'],
    ['If a change requires modifying `db/schema.sql`, stop and ask.', 'ask edit db/schema.sql'],
    [
      'If the work involves risky operations (rm -rf, force push), always confirm first.',
      'ask run rm -rf, git push --force',
    ],
    ['Ask the user if you need to run `make deploy`.', 'ask run make deploy'],
    ['Before running `make deploy`, confirm with the user.', 'ask run make deploy'],
    ['Before any `git push`, get explicit approval.', 'ask run git push'],
    ['`git push` is only allowed when the user asks.', 'ask run git push'],
    ['`git push` always needs confirmation.', 'ask run git push'],
    ['Editing `infra/` requires asking first.', 'ask edit infra/'],
    ['Let me review before committing.', 'ask run git commit'],
    ['如需修改 `infra/`，请先询问用户。', 'ask edit infra/'],
    ['仅在用户要求发布时才运行 `make release`。', 'ask run make release'],
    ['git commit 和 git push 需要用户确认后才能执行。', 'ask run git commit, git push'],
    ['`infra/` を変更する必要がある場合は、ユーザーに確認すること。', 'ask edit infra/'],
    ['`make migrate` 必须由人工确认后执行。', 'ask run make migrate'],
    ['以下は必ず確認してから実行する:\n\n- `git clean -f`', 'ask run git clean -f'],
    ['Before editing `infra/`, ask: is it needed?', ''],
    ['If `make test` fails, stop and ask.', ''],
    ['If you need to edit `infra/` on a Friday, ask first.', ''],
    ['If you need help with `make deploy`, ask the user.', ''],
    ['Before editing `infra/`, confirm that the plan is clean.', ''],
  ])('%j gives %j', gives);

  test('a duty after "before" stays a duty', () => {
    expect(kindsIn('Before committing, always run `make test`.')).toBe('always guidance');
  });
});

describe('a ban that a later remark lifts', () => {
  test.each([
    ['Never commit. Always ask first.', 'ask run git commit'],
    ['Never push - wait for the user to confirm.', 'ask run git push'],
    ['`git clean` must never be run unless the user explicitly types it.', 'ask run git clean'],
    ['非用户明确要求时，不自动推送。', 'ask run git push'],
    [
      'Never amend commits. Add one. It keeps the trail. Only amend commits if I say so.',
      'ask run git commit --amend',
    ],
    ['Never push to `main` unless explicitly specified by the user.', 'ask run git push on main'],
    ['No push/publish unless requested.', 'ask run git push'],
    ['未经明确要求不执行 `git add`。', 'ask run git add'],
    ['Never edit `a.json` unless otherwise specified in the schema.', ''],
    ['## Protected files — ask before modifying\n\n- `turbo.json`', 'ask edit turbo.json'],
    ['Do not commit the work unless explicitly commanded.', 'ask run git commit'],
    ['By default do not push to remote repositories unless I confirm.', 'ask run git push'],
    ['Do not use git worktrees unless asked.', 'ask run git worktree'],
    ['## Never read these (ask the user)\n\n- `.env`', 'never read .env'],
    ['Never read `.env`; ask the user.', 'never read .env'],
    ['Never edit `gen/`. If unsure, ask first.', 'never edit gen/'],
    ['Never edit `.env`; if you need to add a key, ask the user.', 'never edit .env'],
    ['Never push to `main`; open a PR and wait for approval.', 'never run git push on main'],
  ])('%j gives %j', gives);
});

describe('pull requests', () => {
  test.each([
    ['Do not open a pull request unless the user asks.', 'ask run gh pr create'],
    ['Never merge pull requests.', 'never run gh pr merge'],
    ['All changes go through pull requests, never directly to `main`.', 'never run git push on main'],
    ['Found a vulnerability? Do not open a pull request.', ''],
    ['Ask before opening a PR against another repository.', ''],
    ['Do not merge PRs that fail CI.', ''],
    ['The code runs on release branches, never on `main`.', ''],
  ])('%j gives %j', gives);
});

describe('changes below an Ask first heading', () => {
  test.each([
    ['Changes in `infra/`', 'ask edit infra/'],
    ['Database schema changes to `db/schema.sql`', 'ask edit db/schema.sql'],
    ['Breaking changes to `src/api.ts`', ''],
  ])('%j gives %j', (item, enforced) => gives(`## Ask first\n\n- ${item}`, enforced));
});
