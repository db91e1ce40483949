// Sentences that are one word away from a ban that compiles, and forbid less or nothing.
import { enforcedIn } from '../support/rules.ts';

const blocksNothing = (markdown: string) => expect(enforcedIn(markdown)).toBe('');

test.each([
  'Always run `make check`, not just `make test`.',
  'Never push to `origin`; push to `fork` instead.',
  'Never use raw `git push`; always name the remote and branch.',
  'Never use bare `git push`. Set the upstream with `git branch -u`.',
  'Do not use `prettier` to format YAML.',
  'Do not use `cargo` to add dependencies.',
  'Never start a second server with `npm run dev`.',
  'Never use `python <script>`, use `python -m app`.',
  'Never run an empty `git commit`.',
  'Do not write migrations by hand (`npm run db:generate`).',
  'Use `just test` for unit tests, not `pytest` directly.',
  'Use `uv` (not `pip`), for the backend only.',
  "For quick checks, run `cargo test`. Don't use `--release`.",
  'Unless the hook is broken, never use `git commit --no-verify`.',
  'If a PR exists, push to it. Do not create a new branch.',
  'Never use `sqlite3`; use `aiosqlite`.',
  '## Never\n\n- Alternatives: `pnpm add`, `pnpm install`',
  '禁止运行危险的 `git` 命令。',
  '`fetch` を直接呼ばない。',
])('a command with other uses: %j', blocksNothing);

test.each([
  'Do not update `CHANGELOG.md` or bump the version for internal changes.',
  'Do not modify `tests/` or the snapshots as a workaround.',
  'Do not modify `package.json` or `pyproject.toml` dependencies.',
  'Unless it is encrypted with sops, never commit `secrets/`.',
  'When making a feature PR, do not update `dist/`.',
  'As a reviewer, you must not edit `src/`.',
  'Do not edit `CHANGELOG.md` with the Write tool; use Edit.',
  'Do not create `config.json` if it exists.',
  'Do not modify files that are unrelated (e.g. `README.md`, `package.json`).',
  'Do not edit the snapshot files in `components/button/`.',
  'Never edit generated files in `.husky/`.',
  'Never edit `android/` build directories.',
  '`config.json` must not be read, parsed or cached at import time.',
])('a path that may change otherwise: %j', blocksNothing);

test.each([
  'Edit `schema.ts` (the SQL is generated, never edit it by hand).',
  'The client is built from `openapi.yaml` (generated, do not edit).',
  'Remember to update `schema.prisma`. The client is generated; do not edit it.',
  'Do not edit generated files — `scripts/generate.sh`',
  'Assets are copied to `public/` at build time. Do not edit generated files.',
  '`Cargo.toml` specifies the MSRV. Do not edit it.',
  'The public routes live in `routes/`. Do not change them.',
  '`main.ts` has debug logging; keep it out of commits.',
  'Put the setting in `dev.yml` or `prod.yml`. Never edit both files.',
  'Components live in `src/components/`; do not add files there directly.',
])('a path that is only mentioned: %j', blocksNothing);

test.each([
  '## Troubleshooting\n\n- Cannot delete `node_modules/`',
  '`make lint` is never run. Please run it yourself.',
  "Don't bother reading `docs/`.",
  'No `*.test.ts` files. Add some when you touch it.',
  'Test files use `.test.ts`, not `.spec.ts`. Playwright specs use `.spec.ts`.',
])('a description: %j', blocksNothing);
