// Rules whose target stands somewhere else, or among words that the reader knows only in part.
import { enforcedIn, rulesIn } from '../support/rules.ts';

type Case = [markdown: string, enforced: string];

function examples(kind: string, enforced: Case[], neverABlock: string[]) {
  describe(kind, () => {
    test.each(enforced)('enforced: %j', (markdown, expected) => expect(enforcedIn(markdown)).toBe(expected));
    test.each(neverABlock)('never a block: %j', (markdown) => expect(enforcedIn(markdown)).toBe(''));
  });
}

examples(
  'a word that points to a path',
  [
    [
      'The index (`site/index.json`) is built from the root `pages.yml`. Do not edit it.',
      'never edit site/index.json',
    ],
    [
      '`out/` and `maps/` are build outputs of `make` (see `tools/`). Never edit them.',
      'never edit out/, maps/',
    ],
    ['`web/icons/` is a flattened mirror of `art/icons/`; never hand-edit it.', 'never edit web/icons/'],
    [
      'Change `cli.ts`, then keep the regenerated `usage.md`; do not edit that file by hand.',
      'never edit usage.md',
    ],
    ['The `.nvmrc` file pins Node. Do not delete it.', 'never delete .nvmrc'],
    ['Use `.env.local` for your keys; never commit it.', 'never commit .env.local'],
    ['Never edit generated code: `sdk/models/` is rendered on each build.', 'never edit sdk/models/'],
    ['Do not edit generated files. They end up in `gen/`.', 'never edit gen/'],
    [
      'Migrations are kept in `db/migrate/`. Never change existing migrations.',
      'never change-existing db/migrate/',
    ],
    ['Golden files sit in `golden/`. Do not edit these fixtures by hand.', 'never edit golden/'],
    ['`types.ts` 由 `spec.yml` 和脚本 `gen.sh` 生成，不手改。', 'never edit types.ts'],
    ['### `routes.json`\n\nGenerated on each build. Do not edit.', 'never edit routes.json'],
    ['- `routes.json`\n  - Generated on each build\n  - Never edit directly', 'never edit routes.json'],
  ],
  [
    '`schema.sql` is the source of generated `models/`. Do not edit it.',
    'The `app.ts` file sets a timeout. Do not change it.',
    'Migrations are set up in `db.ts`. Never change existing migrations.',
    'Do not edit generated files. They come from `proto/`.',
    '# AGENTS.md\n\nGenerated from the wiki. Do not edit manually.',
    '### `db/`\n\n`db/client.ts` is generated.\n\nDo not edit by hand.',
    '### `pool.ts`\n\nThe lock is subtle. Do not change it.',
    'The wire keys/casing are a contract — never change.',
  ],
);

examples(
  'paths in a list or table',
  [
    ['Never edit these files by hand.\n\n- `a.cjs` - made by `make`\n- `b/`', 'never edit a.cjs, b/'],
    ['Both are generated. Do not edit them.\n\n- `a/`\n- `b/`', 'never edit a/, b/'],
    ['## Do not edit\n\n- **Tooling**: `Makefile`, `ci/`', 'never edit Makefile, ci/'],
    ['## 編集禁止ファイル\n\n- **自動生成**: `out/`, `gen/`', 'never edit out/, gen/'],
    ['## Never edit\n\n- `usage.md` is generated from `cli.ts`', 'never edit usage.md'],
    ['Never edit by hand:\n\n- `usage.md` is generated from `cli.ts`', 'never edit usage.md'],
    ['## Protected files\n\n- `LICENSE`', 'never edit LICENSE'],
    ['| Do not edit | Edit instead |\n|---|---|\n| `a.css` | `a.scss` |', 'never edit a.css'],
  ],
  [
    'Timeouts are tuned. Do not change them.\n\n- `a.ts`\n- `b.ts`',
    '## Do not touch\n\nRebuild whenever you change:\n\n- `tools/gen.js`',
    '## Protected paths\n\n- `/admin/`',
  ],
);

examples(
  'words beside a path',
  [
    [
      'Do not hand\u2011edit generated files under `api/v1/models` or `api/v1/ops`.',
      'never edit api/v1/models, api/v1/ops',
    ],
    ['Do not edit the ignored `cache/`.', 'never edit cache/'],
    ['Do not modify recorded fixtures in `testdata/`.', 'never edit testdata/'],
    ['Never touch the cassettes in `recordings/`.', 'never edit recordings/'],
    ['Do not modify vendored code in `deps/`.', 'never edit deps/'],
    ['Never commit `out/` bundles.', 'never commit out/'],
    ['Never commit `.env` values or tokens.', 'never commit .env'],
    ['Do not edit the roadmap (`ROADMAP.md`).', 'never edit ROADMAP.md'],
    ['Never commit certificates (`*.pem`).', 'never commit *.pem'],
    ['Do not touch `ios/` or release notes.', 'never edit ios/'],
    ['Never edit `a.json` or any other file produced by the exporter.', 'never edit a.json'],
    ['Do not propose edits to `words.list`.', 'never edit words.list'],
    ['Avoid changing `generated` subfolders.', 'never edit generated'],
    ['Do not edit src/proto by hand.', 'never edit src/proto'],
    ['Never change `db.sql` except through `make dump`.', 'never edit db.sql'],
    ['`out/` is not meant to be edited.', 'never edit out/'],
    ['Never write `api.json` by hand.', 'never edit api.json'],
    ['Do not add entries to `NEWS.md`.', 'never edit NEWS.md'],
    ['Never create `yarn.lock`.', 'never edit yarn.lock'],
    ['不要把 `.env`、`keys.json` 等私密文件提交到仓库', 'never commit .env, keys.json'],
  ],
  [
    'Do not edit anything but `app.ts`.',
    'Do not edit anything besides `src/`.',
    'Do not change code importing `app.ts`.',
    'Do not change the signatures in `handlers/`.',
    'Do not edit unrelated fixtures in `testdata/`.',
    'Do not edit the scripts in `src/`.',
    'Never read entire `events.jsonl`.',
    'Do not change the versions (`package.json`).',
    'Never create `README.md`.',
    '不要把密钥或口令写入 `config.json`',
  ],
);

examples(
  'the other translations',
  [
    [
      'Add strings to `i18n/en.json`. Do not edit other locale files.',
      'never edit i18n/*.json except i18n/en.json',
    ],
    [
      'Texts are in `web/locales`. Change `en.yml`; never modify the other languages.',
      'never edit web/locales/*.yml except en.yml',
    ],
    ['只改 `lang/zh-CN.json`，不要修改其他语言文件。', 'never edit lang/*.json except lang/zh-CN.json'],
  ],
  [
    'Do not edit other locale files.',
    'Update `i18n/en.json` and `i18n/de.json`. Do not edit other locale files.',
  ],
);

examples(
  'git verbs in words',
  [
    ['Do not pull, push or stash unless asked.', 'ask run git push, git pull, git stash'],
    ['Never commit, tag, or release without approval.', 'ask run git commit'],
    ['Do not commit, push, or rewrite history unless asked.', 'ask run git commit, git push'],
    ['Never commit or push with `--no-verify`.', 'never run git push --no-verify, git commit --no-verify'],
    ['Never run `reset --hard` or `clean -f`.', 'never run git reset --hard, git clean -f'],
    ['Do not sign off commits.', 'never run git commit --signoff'],
    ['Never push to protected branches (main, develop).', 'never run git push on main, develop'],
    ['Never change `git config` (e.g. `user.name`).', 'never run git config'],
    ['No direct `trunk` commits.', 'never run git commit on trunk'],
    ['Direct pushes to `main` are rejected.', 'never run git push on main'],
    ['develop への push・強制プッシュは禁止', 'never run git push --force, git push on develop'],
  ],
  [
    'Do not pull or reset.',
    'Never amend pushed commits.',
    'Never rewrite commits.',
    '`audit.sh` opens an issue, never auto-commits.',
    'Do not commit, push or upload customer data.',
  ],
);

examples(
  'a command as the means',
  [
    ['Never wipe the database with `docker compose down -v`.', 'never run docker compose down -v'],
    ['Do not dodge signing (`--no-gpg-sign`).', 'never run git commit --no-gpg-sign'],
    ['Never run commands that hang (`npm start`, `make watch`).', 'never run npm start, make watch'],
    ['Never install packages with pip.', 'never run pip'],
    ['Never pass `--skip-audit`.', 'never run * --skip-audit'],
    ['Do not use `-n` or `--amend` when committing.', 'never run git commit -n, git commit --amend'],
  ],
  [
    'Do not break the build (`make build`).',
    'Do not overwrite shared branches with `git push --force`.',
    'Never use `--color-accent`.',
    'Never use `--all`.',
  ],
);

examples(
  'one command for another',
  [
    ['Use `deno test` instead of `jest`.', 'never run jest'],
    ['Use `rg`, not `find`.', 'never run find'],
    ['Use `pnpm run <task>` instead of `npm run <task>`.', 'never run npm run <task>'],
    ['Run the specs via `make test` rather than calling `go test`.', 'never run go test'],
    ['Use `bun` instead of `npm` for adding packages, and so on (`bun add`).', 'never run npm'],
    ['We are on pnpm; do not introduce npm or yarn.', 'never run npm, yarn'],
    ['The package manager is Bun everywhere — not npm/yarn.', 'never run npm, yarn'],
    ['本仓库用 bun，禁止切换到 npm/yarn', 'never run npm, yarn'],
    ['Never use system `python3`. All scripts must go through `uv run`.', 'never run python3'],
    ['Do not run `lint --check`, simply run `lint --fix`.', 'never run lint --check'],
    ['`make e2e` — slow, do not run unless asked.', 'ask run make e2e'],
    ['The user starts `pnpm dev`; never run it yourself.', 'never run pnpm dev'],
  ],
  [
    'Never use `find`.',
    'Never use system `python3`.',
    '`make test` runs the specs. Do not run them directly.',
    'Use `make test` for the specs; never run them yourself.',
  ],
);

examples(
  'words that limit nothing',
  [
    ['In this repository, never use `npm`.', 'never run npm'],
    ['When committing, never use `git add -A`.', 'never run git add -A'],
    ['Never run `npm publish` locally.', 'never run npm publish'],
    ['Never use `git stash`, as the tree is shared.', 'never run git stash'],
    ['Never edit `gen/`; if it is stale, rebuild it.', 'never edit gen/'],
    ['Ask kim for approval before running `make ship`.', 'ask run make ship'],
    ['Never run `make ship` — ask first.', 'ask run make ship'],
    ['默认不要运行 `make ship`', 'ask run make ship'],
    ['没有用户指令，不执行 `git tag`', 'ask run git tag'],
    ['エージェントが `make ship` を実行するのは禁止です。', 'never run make ship'],
  ],
  [
    'In the docs site, never use `npm`.',
    'When releasing, never use `git add -A`.',
    'Never run `make e2e` — if Docker is down.',
  ],
);

test('a flag without its command is listed as it was written', () => {
  expect(rulesIn('Never pass `--skip-audit`.')).toMatchObject([
    { id: 'run-skip-audit', targets: ['--skip-audit'] },
  ]);
});

const fenced = (lead: string, ...lines: string[]) => [lead, '', '```sh', ...lines, '```'].join('\n');

examples(
  'a code block that only lists names',
  [
    [fenced('Never run:', 'git stash', '$ make drop  # empties it'), 'never run git stash, make drop'],
    [fenced('## Forbidden commands', '# history', 'git rebase'), 'never run git rebase'],
    [
      fenced('Ask before editing these paths:', 'billing/   — invoices', 'api.yml'),
      'ask edit billing/, api.yml',
    ],
  ],
  [
    fenced('Never run:', 'npm test', '# Use this one', 'pnpm test'),
    fenced('Never run:', 'cd web && npm test'),
    fenced('Never write tests like this:', 'expect(true).toBe(true)'),
    fenced('Never commit without running:', 'make test'),
    fenced('Do not edit them. Rebuild them with:', 'make gen'),
    fenced('Do not start the server by hand; instead run:', 'make dev'),
    fenced('## Always', 'make test'),
  ],
);

examples(
  'a ban with its remedy beside it',
  [
    ['- Never `make publish` — push to `main`, and CI does it', 'never run make publish'],
    ['- `man/`: Generated pages. Do not edit directly, regenerate with `make man`', 'never edit man/'],
    [
      '## Do not edit generated files\n\n- `samples/` - from `make samples`\n- Edit `src/` and rebuild',
      'never edit samples/',
    ],
  ],
  [
    'Do not edit these directly:\n\n- Regenerate all: `tools/gen.sh`',
    '## Do not edit generated files\n\n- Change `proto/` first',
    '- Avoid `git -C web` -- change directory; use only when necessary',
  ],
);

examples(
  'more ways to say it',
  [
    ['Never skip or disable git hooks.', 'never run git commit --no-verify'],
    ['Do not commit for the developer.', 'never run git commit'],
    ['Never run `make drop` unless the user explicitly and clearly asks.', 'ask run make drop'],
    ['`plan.md` is protected — confirm with a maintainer before editing it.', 'ask edit plan.md'],
    ['`App.config`: the feeds - never modify without explicit request', 'ask edit App.config'],
    [
      'Add a file `db/migrations/NNN_*.sql`. Never edit a shipped migration.',
      'never change-existing db/migrations/',
    ],
  ],
  ['Migrations are listed in `db/migrations/index.ts`. Never edit a shipped migration.'],
);
