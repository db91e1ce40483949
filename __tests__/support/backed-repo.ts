import fs from 'node:fs';
import { ScratchRepo, type Files } from './scratch-repo.ts';

export const OLD_MIGRATION = 'db/migrations/001_shipments.sql';

export const BACKED_RULES = `# Logistics

## Always

- Run \`npm test\` before proposing a commit.

## Ask first

- Ask before editing \`services/billing/\`. Who: \`@payments\`.

## Never

- Never change existing files in \`db/migrations/\`. Instead: add a new migration. Why: they have run in production.
- Never read or commit \`**/.env*\`, except \`**/.env*.example\`.
`;

/** A line to add without running `sync`, which makes an `unbacked-rule` error. */
export const UNSYNCED_RULE = '- Never run `npm publish`.\n';

let template: ScratchRepo | undefined;

/** A repository whose rules are backed and that has no finding, plus `files`, on main. */
export function backedRepo(files: Files = {}): ScratchRepo {
  template ??= buildTemplate();
  const repo = new ScratchRepo({}, { git: false });
  fs.cpSync(template.root, repo.root, { recursive: true });
  if (Object.keys(files).length > 0) repo.write(files).commit('More files');
  return repo;
}

export function breakRule(repo: ScratchRepo): void {
  repo.write({ [OLD_MIGRATION]: 'DROP TABLE shipments;\n' });
}

function buildTemplate(): ScratchRepo {
  const repo = new ScratchRepo({
    'AGENTS.md': BACKED_RULES,
    'package.json': '{ "scripts": { "test": "node --test" } }\n',
    'services/api/shipments.js': 'exports.statuses = [];\n',
    'services/billing/rates.js': 'exports.centsPerKilo = 42;\n',
    [OLD_MIGRATION]: 'CREATE TABLE shipments (id INTEGER);\n',
  });
  expect(repo.cli(['sync', '--agents', 'claude-code'])).toMatchObject({ status: 0 });
  repo.commit('Guard the rules');
  return repo;
}
