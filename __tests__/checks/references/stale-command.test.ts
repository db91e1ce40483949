import { staleCommand } from '../../../src/checks/references/stale-command.ts';
import { problemsAt, problemsOf, subjectsOf, withFixes } from '../../support/checks.ts';
import { distinctFiles, fence } from '../../support/files.ts';
import { ScratchRepo } from '../../support/scratch-repo.ts';

const manifest = (name: string, scripts: string[], more = {}) =>
  JSON.stringify({
    name,
    scripts: Object.fromEntries(scripts.map((script) => [script, `echo ${script}`])),
    ...more,
  });

const files = {
  'package.json': manifest('shop', ['build', 'lint'], {
    workspaces: ['apps/*'],
    devDependencies: { vitest: '1' },
  }),
  'apps/web/package.json': manifest('@shop/web', ['dev', 'test:e2e']),
  'apps/api/package.json': manifest('@shop/api', ['dev', 'seed']),
  Makefile: 'up:\ndown:\ndeploy-%:\n',
  'backend/Makefile': 'migrate:\n',
  justfile: 'mod db\nfmt:\n',
};
const check = (text: string, file = 'AGENTS.md') => problemsOf(staleCommand, { ...files, [file]: text });

test.each([
  '`npm run build`, `pnpm lint`, `yarn build`, `bun run lint`, `make -j 4 up down ENV=ci` and `just fmt all`.',
  '`npm ci`, `pnpm add zod`, `yarn install`, `bun test`, `make` and `just --list`.',
  '`pnpm vitest`, `yarn tsc` and `bun run tools/seed.ts`.',
  '`make deploy-staging` and `just db reset`.',
  '`npm run dev -w @shop/web`, `pnpm -F web test:e2e`, `pnpm --filter=./apps/api seed` and `pnpm -r dev`.',
  '`yarn workspace @shop/api seed`, `npm --prefix apps/api run seed` and `make -C backend migrate`.',
  '`npm run docs --if-present` and `make -f ci.mk docs`.',
  '`pnpm --filter <package> dev`, `npm run test:<suite>`, `make $TARGET`, `npm run my-script` and `cd <app> && make docs`.',
  '`make up NOTE="for the docs team"`',
  'In `apps/api/`, run `npm run seed`.',
  '## Backend\n\nRun `make migrate`.',
  'There is no `make docs`.',
  '## Never\n- Never run `make destroy`.',
  fence('sh', '# make docs', 'cd backend', 'make migrate', 'cd ..', 'make up'),
  fence('sh', 'cd backend && make migrate', 'cd apps/web && pnpm dev'),
  fence('sh', 'npm create shop demo', 'cd demo', 'npm run preview'),
  fence('', 'make sure that it works', 'just like that'),
  fence('yaml', 'run: make docs'),
])('leaves alone %j', async (text) => {
  expect(await check(text)).toEqual([]);
});

test.each([
  ['Run `npm run docs`.', 'warning npm run docs'],
  ['Run `npm test -- --watch`.', 'warning npm test'],
  ['Run `CI=1\u00a0pnpm test:unit`.', 'warning pnpm test:unit'],
  ['Run `yarn typecheck`.', 'warning yarn typecheck'],
  ['Run `bun run test`.', 'warning bun run test'],
  ['Run `make up docs`.', 'warning make up docs'],
  ['Run `just docs`.', 'warning just docs'],
  ['Run `pnpm -F @shop/api test:e2e`.', 'warning pnpm -F @shop/api test:e2e'],
  ['Run `pnpm -F @shop/admin dev`.', 'warning pnpm -F @shop/admin dev'],
  [fence('console', '$ cd backend && make up'), 'warning make up'],
  [fence('sh', 'make up', 'make down', 'make migrate'), 'warning make migrate'],
  ['Run `make migrate`.', 'notice make migrate'],
  ['Run a check such as `npm run docs`.', 'notice npm run docs'],
])('reports %j', async (text, expected) => {
  expect(subjectsOf(await check(text))).toEqual([expected]);
});

test("a package's file may use its own scripts and the root's", async () => {
  expect(await check('`npm run seed` and `npm run build`', 'apps/api/AGENTS.md')).toEqual([]);
});

test('says where a task is defined, or what was probably meant', async () => {
  const [elsewhere, slip] = await check('Run `make migrate`.\n\nRun `npm run buid`.');
  expect(elsewhere.message).toBe('`Makefile` has no target `migrate`; it is defined in `backend/Makefile`.');
  expect(slip.help).toContain('Did you mean `build`?');
});

test('a missing task file is a notice, unless a build makes it', async () => {
  const instructions = { 'AGENTS.md': 'Run `make check`.' };
  expect(subjectsOf(await problemsOf(staleCommand, instructions))).toEqual(['notice make check']);
  expect(await problemsOf(staleCommand, { ...instructions, 'CMakeLists.txt': '' })).toEqual([]);
});

test('a task that no package defines is a warning, though no package is at the root', async () => {
  const repository = {
    'web/package.json': manifest('web', ['test']),
    'AGENTS.md': '`npm test` and `npm run e2e`',
  };
  expect(subjectsOf(await problemsOf(staleCommand, repository))).toEqual(['warning npm run e2e']);
});

test('a missing task file is a warning when the rest of the text is about this repository', async () => {
  const paths = [...'abcdef'].map((name) => `src/${name}.c`);
  const text = `${paths.map((path) => `- \`${path}\`\n`).join('')}\nRun \`make check\`.`;
  const problems = await problemsOf(staleCommand, { ...distinctFiles(...paths), 'AGENTS.md': text });
  expect(subjectsOf(problems)).toEqual(['warning make check']);
});

test('says that a task went in the uncommitted work', async () => {
  const repo = new ScratchRepo({ 'AGENTS.md': 'Run `make check`.', Makefile: 'check:\n' });
  const [problem] = await problemsAt(staleCommand, repo.write({ Makefile: 'up:\n' }).root);
  expect(problem.message).toBe('The target `check` was removed from `Makefile` in this change.');
});

test('names and mends a renamed task, and dates a removed one', async () => {
  const text = 'Run `make docs` and `make seed N=1`.\n\n## Never\n- Never run `make wipe`.\n';
  const repo = new ScratchRepo({
    'AGENTS.md': text,
    Makefile: 'docs:\n\tmkdocs\nseed:\n\t./seed\nwipe:\n\tdropdb\n',
  });
  const commit = repo
    .write({ Makefile: 'db-seed:\n\t./seed\ndb-wipe:\n\tdropdb\n' })
    .commit('Tidy', '2026-05-06T12:00:00Z');
  const when = `in ${commit.slice(0, 7)} (2026-05-06).`;

  const problems = await problemsAt(staleCommand, repo.root);
  expect(subjectsOf(problems)).toEqual(['warning make docs', 'warning make seed', 'error make wipe']);
  expect(problems[0].message).toBe(`The target \`docs\` was removed from \`Makefile\` ${when}`);
  expect(problems[1].message).toBe(`The target \`seed\` of \`Makefile\` was renamed to \`db-seed\` ${when}`);
  expect(withFixes(text, problems)).toBe(text.replace('seed', 'db-seed').replace('wipe', 'db-wipe'));
});

test('a change that drops the task file is told so', async () => {
  const repo = new ScratchRepo({ 'AGENTS.md': 'Run `make check`.', Makefile: 'check:\n' }).remove('Makefile');
  expect(subjectsOf(await problemsAt(staleCommand, repo.root))).toEqual(['warning make check']);
});

test('a change that drops a script is told so, though the name could be a program', async () => {
  const repo = new ScratchRepo({
    'AGENTS.md': 'Run `pnpm seed`.',
    'package.json': manifest('shop', ['seed']),
  });
  repo.write({ 'package.json': manifest('shop', []) });
  expect(subjectsOf(await problemsAt(staleCommand, repo.root, 'HEAD'))).toEqual(['warning pnpm seed']);
});
