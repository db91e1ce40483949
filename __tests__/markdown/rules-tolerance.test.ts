// Words around a target that leave it whole, and their look-alikes that do not.
import { enforcedIn } from '../support/rules.ts';

test.each([
  ['Do not edit the big public `schema.gql` file.', 'never edit schema.gql'],
  ['Never touch the cluster manifest `ops/stack.yaml`.', 'never edit ops/stack.yaml'],
  ['Never modify the `fly.toml` deployment file.', 'never edit fly.toml'],
  ['Do not edit JSON files under `locales/`.', 'never edit locales/'],
  ['Do not edit the Swift files in `ios/gen/`.', 'never edit ios/gen/'],
  ['Never edit the minified CSS in `public/css/`.', 'never edit public/css/'],
  ['Never modify files that are under `upstream/`.', 'never edit upstream/'],
  ['Do not edit the `wire-types` crate.', 'never edit wire-types'],
  ['Do not edit files in the dist directory.', 'never edit dist'],
  ['Never edit `Brewfile`.', 'never edit Brewfile'],
  ['Never commit scratch files (`.cache/`, traces, editor backups).', 'never commit .cache/'],
  ['Never commit files with secrets (`.env`).', 'never commit .env'],
  ['不要修改 `dist/` 目录下的打包文件', 'never edit dist/'],
  ['不要修改项目根目录下的 `app.yaml` 配置文件', 'never edit app.yaml'],
])('words that describe a path: %j', (markdown, expected) => {
  expect(enforcedIn(markdown)).toBe(expected);
});

test.each([
  ['Do not create a `setup.cfg`.', 'never edit setup.cfg'],
  ['Do not regenerate `keys/upload.jks`.', 'never edit keys/upload.jks'],
  ['Do not rename or move `public/robots.txt`.', 'never delete public/robots.txt'],
  ['Do not push `.env` to GitHub.', 'never commit .env'],
  ['`.env` should not be checked into git.', 'never commit .env'],
  ['Do not include `dist/` changes in your PR.', 'never commit dist/'],
  ['Never cat `.env`.', 'never read .env'],
  ['Leave the `vendor/` directory alone.', 'never edit vendor/'],
  ['`archive/` is frozen.', 'never edit archive/'],
  ['No hand edits to `gen/`.', 'never edit gen/'],
  ['No git config changes.', 'never run git config'],
  ['Never perform git operations (add, commit, push) unless asked.', 'ask run git commit, git push'],
  ['Never commit while on `main`.', 'never run git commit on main'],
  ['Never push your work to `origin main`.', 'never run git push on main'],
  ['Do not format with `prettier`.', 'never run prettier'],
  ['Never push to protected branches: main, develop.', 'never run git push on main, develop'],
  ['Never stage everything with `git add -A`.', 'never run git add -A'],
  ['生成済みの `api.ts` を編集しない', 'never edit api.ts'],
  ['Always use pnpm over npm.', 'never run npm'],
  ['- `gen/` は編集せず、テンプレートを直す。', 'never edit gen/'],
])('other verbs: %j', (markdown, expected) => {
  expect(enforcedIn(markdown)).toBe(expected);
});

test.each([
  ['Do not edit `NEWS.md` in your pull request.', 'never edit NEWS.md'],
  ['Do not edit `gen/` to avoid merge conflicts.', 'never edit gen/'],
  ['Do not use npm or yarn as the package manager.', 'never run npm, yarn'],
  ['Never run `make serve` as the user already has it open.', 'never run make serve'],
  ['Ask the platform team before editing `infra/`.', 'ask edit infra/'],
  ['Do not edit `infra/` without tech lead approval.', 'ask edit infra/'],
  ['Do not edit `infra/` except on explicit request.', 'ask edit infra/'],
  ['No `git push` without permission.', 'ask run git push'],
  ['For this reason, never edit `gen/`.', 'never edit gen/'],
  ['Never edit `gen/` (to keep diffs small).', 'never edit gen/'],
  ['Never run `make seed` (only CI does that).', 'never run make seed'],
  ['Never edit `gen/` at any time.', 'never edit gen/'],
  ['Never commit to `main` or the build will fail.', 'never run git commit on main'],
  ['Never commit to `main`, and keep commits small.', 'never run git commit on main'],
  ['Never edit `gen/`. You can find the reasons in the wiki.', 'never edit gen/'],
  ['> [!WARNING]\n> Never edit `gen/`.', 'never edit gen/'],
  ['When contributing, never edit `gen/`.', 'never edit gen/'],
  ['Never edit `gen/`, but reading it is fine.', 'never edit gen/'],
  ['Never edit `infra/` (unless asked).', 'ask edit infra/'],
  ['Never edit `infra/` unless given permission.', 'ask edit infra/'],
  ['Never edit `infra/` unless that is explicitly allowed.', 'ask edit infra/'],
  ['Do not run `make seed` before asking.', 'ask run make seed'],
  ['- [MUST] Never edit `gen/`.', 'never edit gen/'],
  ['- **R12** Never edit `gen/`.', 'never edit gen/'],
  ['For agents:\n\n- Never edit `gen/`.', 'never edit gen/'],
  ['## When editing code\n\n- Never edit `gen/`.', 'never edit gen/'],
  ['Never commit `dist/`\nAlways write tests', 'never commit dist/'],
])('remarks around the rule: %j', (markdown, expected) => {
  expect(enforcedIn(markdown)).toBe(expected);
});

test.each([
  ['`legacy/` holds the first app. Do not modify it.', 'never edit legacy/'],
  ['The Perl files in `cgi/` still serve traffic. Do not delete them.', 'never delete cgi/'],
  ['Results are in `tests/golden/`. Do not edit those golden files.', 'never edit tests/golden/'],
  ['`schema.rb` is generated. Never edit the file.', 'never edit schema.rb'],
])('a path in the sentence before: %j', (markdown, expected) => {
  expect(enforcedIn(markdown)).toBe(expected);
});

test.each([
  'Do not edit files importing `a.ts`.',
  'Do not modify anything besides `a.ts`.',
  'Do not change how `a.ts` works.',
  'Do not edit the frontend `package.json`.',
  'Do not commit image files in `blog/`.',
  'Do not add `chart.js`.',
  'Do not add `config.local.yml`.',
  'Do not create a `page.tsx`.',
  'Do not rename `src/`.',
  'Do not move code from `a.ts`.',
  'Do not edit `lint.json` to avoid errors.',
  '`handlers/` contains a retry loop. Do not remove it.',
  '`Config` is frozen.',
  'Never use `git stash` while on `main`.',
  'No `npm install` without `--ignore-scripts`.',
  '不要修改 `handlers/` 下的测试文件',
  '`a.json` のポート番号を変更しない',
  'Never edit `gen/`. You may change files in an emergency.',
  'Never edit `gen/`. You can do so in an emergency.',
  'Never edit `gen/` (only during a release).',
  'Never read `logs/`, but you can read them in CI.',
  'When working on the parser, never edit `lexer/`.',
])('never a block: %j', (markdown) => {
  expect(enforcedIn(markdown)).toBe('');
});

describe('a list with more in it than names', () => {
  test.each([
    ['Do not commit build output: `out/`, `log/`, editor backups.', 'never commit out/, log/'],
    ['Do not commit secrets: registry tokens, `.env` files or machine credentials.', 'never commit .env'],
    ['Do not commit, push, deploy, or change infrastructure unless asked.', 'ask run git commit, git push'],
    [
      'Keep to the nearest `AGENTS.md`. Do not commit, push, deploy, or change infrastructure unless asked.',
      'ask run git commit, git push',
    ],
    ['Do not edit these generated or managed artifacts:\n\n- `out/`', 'never edit out/'],
    ['Use `yarn`, not `npm`, for repo commands.', 'never run npm'],
  ])('enforced: %j', (markdown, expected) => expect(enforcedIn(markdown)).toBe(expected));

  test.each([
    'Do not commit, push, log or change secrets.',
    'Do not edit these: the names in `a.ts`, `b.ts` and `c.ts`.',
    'Read `docs/guide.md` first. Do not edit this file.',
    'Never use `npx` to run tests.',
    'A hook checks each edit. Do not bypass the hook.',
    'Use `bun <file>` instead of `node <file>`.',
  ])('never a block: %j', (markdown) => expect(enforcedIn(markdown)).toBe(''));
});
