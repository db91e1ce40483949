// What the files alone show. stale-path-history.test.ts has what git adds.
import { stalePath } from '../../../src/checks/references/stale-path.ts';
import { problemsOf, subjectsOf, withFixes } from '../../support/checks.ts';
import { distinctFiles, fence } from '../../support/files.ts';

const TRUE_PATHS =
  'Note `apps/web/`, `apps/api/`, `src/cart.ts`, `src/rates.ts`, `db/migrations/` and `scripts/seed.sh`.';
const TRUE_FILES = 'Note `cart.ts`, `rates.ts` and `page.tsx`. '.repeat(5);

const files = {
  ...distinctFiles(
    'README.md',
    'docs/Team Guide.md',
    'docs/cafe\u0301.md',
    'scripts/seed.sh',
    'db/migrations/1.sql',
  ),
  ...distinctFiles('apps/web/src/cart.ts', 'apps/web/app/(shop)/[id]/page.tsx', 'apps/api/src/rates.ts'),
  '.gitignore': 'docs/api.md\napps/web/gen/\napps/api/uploads/*\n',
  manual: { linkTo: 'docs' },
};
const check = (text: string, file = 'AGENTS.md') => problemsOf(stalePath, { ...files, [file]: text });

test.each([
  ['from a package', 'The cart is `src/cart.ts`.'],
  ['by name alone', 'The cart is `cart.ts`.'],
  [
    'with a line or symbol',
    'See `apps/web/src/cart.ts:12`, `apps/web/src/cart.ts#L3` and `apps/api/src/rates.ts::quote`.',
  ],
  ['with backslashes', 'See `apps\\web\\src\\cart.ts`.'],
  ['with brackets', 'See `apps/web/app/(shop)/[id]/page.tsx`.'],
  ['with spaces', 'See `docs/Team Guide.md`, [it](docs/Team%20Guide.md#top) or [it](<docs/Team Guide.md>).'],
  ['with a composed accent', 'See [it](docs/caf\u00e9.md).'],
  ['through a link', 'See [it](manual/Team%20Guide.md).'],
  ['as a module', 'Import `apps/web/src/cart`, `apps/web/src/cart.js` or `apps/web/src/cart.addItem`.'],
  ['as a member of a package', 'Call `apps/api.NewServer`.'],
  ['a command that a rule forbids', '## Never\n- Never run `touch db/reset.txt`.'],
  ['ignored', 'See `docs/api.md`, `apps/web/gen/` and `apps/api/uploads/`.'],
  ['built', 'The bundle is in `apps/web/dist/`.'],
  ['routes and packages', 'Serve `/docs/health.md` with `@acme/http`, Node.js and/or `zod/v4`.'],
  [
    'placeholders',
    'See `docs/<topic>.md`, `docs/my-topic.md`, `apps/{name}/` and `apps/api/src/FooService.ts`.',
  ],
  ['examples', 'One page a topic, e.g. `docs/billing.md`.'],
  ['files to be made', 'Create `docs/decisions.md` first.'],
  ['files said to be absent', 'There is no `docs/setup.md`. `docs/install.md` was removed.'],
  ['in Chinese', '例如 `docs/billing.md`。`docs/setup.md` 已删除。'],
  ['in Japanese', '`docs/billing.md` を作成する。'],
  ['outside', 'See [issues](../../issues), `~/docs/a.md` and [`docs/b.md`](https://example.com/docs/b.md).'],
  ['comments and struck text', '<!-- `docs/a.md` -->\n\n~~`docs/b.md`~~'],
  ['a tree under the name of the checkout', fence('', 'shop/', '├── apps/', '│   └── web/', '└── README.md')],
  ['a namespace', 'Pages are in the `Apps\\Web` namespace.'],
  ['a date pattern', 'Each delta is `db/migrations/v_YYMMDD.sql`.'],
  ['the past', 'Previously a job rendered `docs/api-notes.md`.'],
  ['a list of what is absent', 'There is no `docs/a1.md`, `docs/b1.md` or **`docs/c1.md`**.'],
  ['words in a test command', fence('sh', 'vitest apps/web/src/till.ts')],
  ['a list that mixes in what a program makes', '- `cart.ts`\n- `rates.ts`\n- `seed.sh`\n- `state.json`'],
  ['an anti-pattern', '## Anti-patterns\n\n- `apps/shared/`: a grab bag'],
  ['an anti-pattern in Chinese', '## 反模式\n\n- `apps/shared/`'],
  ['a range', 'Each release has a directory, `apps/v2-v5/`.'],
  ['a former name', 'It was originally `docs/start.md`. `docs/intro.md` (now `README.md`) is short.'],
  [
    'the second line of a comment in a tree',
    fence(
      '',
      '.',
      '├── apps/   # all but',
      '│           # admin/',
      '├── db/     as in',
      '│           seeds/',
      '└── docs/',
    ),
  ],
  ['a story', 'The table was imported in `apps/web/src/till.ts` by the retired `scripts/old.sh`.'],
  ['what is archived', 'Archived: `docs/roles.md`'],
  ['a habit of other projects', 'The checks are often in `scripts/ci.sh`.'],
  ['a number to fill in', 'Follow `docs/stepXX.md` for `docs/vX.Y.Z.md`.'],
  ["a note in an agent's memory", 'For the reason, see `feedback_small_commits.md`.'],
  ['a subpath of a package', 'Import `apps/chat/transport`.'],
  ['a branch that is a little askew', fence('', '.', '├── README.md', ' ├── apps/', '├── db/', '└── docs/')],
  ['a scope of packages', 'They are `apps/@acme/*`.'],
  ['a class below its directory', 'Ask `apps/web/CartService`.'],
  ['a list of routes', '- `/cart/`\n- `/docs/`\n- `/health/`\n- `/orders/`'],
  ['a list of names from all over', '- `apps/`\n- `db/`\n- `web/`\n- `migrations/`\n- `docs/`'],
  ['a one-word file name', `${TRUE_FILES} Django reads \`settings.py\`.`],
  ['a way to name files', `${TRUE_FILES} Use \`snake_case.py\`. Views are PascalCase: \`OrderList.tsx\`.`],
  ['a file name in a text with few others', 'Totals come from `priceTable.ts`.'],
  ['a member of a class', 'For the keys, see `Order.load`.'],
  ['an ending of names', `${TRUE_FILES} Each package has a \`_suite_test.go\`.`],
  ['a version to fill in', 'Baselines are in `apps/vN/`.'],
  ['both spellings of a name', '`README.md` or `readme.md` is skipped.'],
  ['a name that has changed since', 'The `apps/tools/` directory (now renamed) held them.'],
  ['files to provide, in Japanese', '`cart.ts`, `rates.ts`, `loading.ts` を用意する。'],
  [
    'a tree of imports',
    fence('', 'apps/', '├── web/src/cart.ts', '│   └── rates.ts', '├── web/', '├── api/', '└── api/src/'),
  ],
  ['a secret that is rightly absent', '## Never\n- Never read or commit `.env` or `db/secrets/`.'],
])('leaves alone: %s', async (_, text) => {
  expect(await check(text)).toEqual([]);
});

test.each([
  ['Prices are in `apps/api/src/prices.ts`.', 'warning apps/api/src/prices.ts'],
  ['The admin site is `apps/admin/`.', 'warning apps/admin/'],
  ['When adding a page, see `docs/pages.md`.', 'warning docs/pages.md'],
  ['详见`docs/pages.md`。', 'warning docs/pages.md'],
  ['Read [the guide](GUIDE.md).', 'warning GUIDE.md'],
  ['[guide]: docs/guide.md', 'warning docs/guide.md'],
  ['## `apps/api/`\n\nPrices: `src/prices.ts`.', 'warning src/prices.ts'],
  [fence('sh', './scripts/reset.sh --hard'), 'warning ./scripts/reset.sh'],
  ['## Never\n- Never edit `db/migratoins/`.', 'warning db/migratoins/'],
  ['## Never\n- Never edit `web/src/`.', 'notice web/src/'],
  ['Prices are in **apps/api/src/prices.ts**.', 'warning apps/api/src/prices.ts'],
  ['Start with `./serve-all.sh`.', 'warning ./serve-all.sh'],
  ['- `cart.ts`: totals\n- `rates.ts`: fares\n- `till.ts`: cash', 'warning till.ts'],
  ['| File |\n| - |\n| `cart.ts` |\n| `till.ts` |\n| `rates.ts` |', 'warning till.ts'],
  [fence('', '.', '├── 📁 docs/', '├── scripts/', '├── Dockerfile', '└── README.md'), 'warning Dockerfile'],
  [`${TRUE_PATHS} Prices are in \`apps/api/pricing/table.ts\`.`, 'warning apps/api/pricing/table.ts'],
  ['Views: `apps/web/views/**/*.tsx`.', 'warning apps/web/views/**/*.tsx'],
  ['The renderer is `apps/web/render`.', 'warning apps/web/render'],
  ['Production: `scripts/deploy.sh`.', 'warning scripts/deploy.sh'],
  ['Linting is configured in `biome.json`.', 'warning biome.json'],
  [`${TRUE_FILES} Totals come from \`priceTable.ts\`.`, 'warning priceTable.ts'],
  ['The parts are `apps/`, `db/`, `infra/` and `docs/`.', 'warning infra/'],
  ['`apps/` has the programs (`web/`, `api/`, `admin/`).', 'warning admin/'],
  ['- `apps/`\n- `db/`\n- `docs/`\n- `migrations/`', 'warning migrations/'],
  [fence('', 'apps/web/', '└── src/', '    └── cart.ts, till.ts  # totals, tax.ts'), 'warning till.ts'],
  [fence('', 'apps/', '└── web/', '    └── (shop)/'), 'warning (shop)/'],
  ['Prices are in `apps/api/pricing/table.ts`.', 'notice apps/api/pricing/table.ts'],
  [fence('', 'apps/', '├── web/', '└── admin/', '    └── main.ts'), 'notice admin/'],
])('reports %j', async (text, expected) => {
  expect(subjectsOf(await check(text))).toEqual([expected]);
});

test('believes a list of which half is there, if that is three or more', async () => {
  const list = ['cart', 'till', 'rates', 'tax', 'src/cart', 'fees'].map((name) => `- \`${name}.ts\`\n`);
  expect(subjectsOf(await check(list.join('')))).toEqual([
    'warning till.ts',
    'warning tax.ts',
    'warning fees.ts',
  ]);
  expect(await check(list.slice(0, 4).join(''))).toEqual([]);
});

test('says where the list is, when the name exists elsewhere', async () => {
  const repository = distinctFiles('api/a/1.go', 'api/b/1.go', 'api/c/1.go', 'cli/admin/1.go');
  const [problem] = await problemsOf(stalePath, {
    ...repository,
    'AGENTS.md': '`api/` has `a/`, `b/`, `c/`, `admin/`.',
  });
  expect(problem.message).toBe('`admin/` was not found in `api/`.');
  expect(problem.help).toContain('Did you mean `cli/admin`?');
});

test('doubts a file in which hardly any path is there', async () => {
  const pages = ['style', 'stack', 'tests', 'goals', 'plan', 'layout'].map((page) => `docs/${page}.md`);
  const problems = await check(pages.map((page) => `Follow \`${page}\`.`).join('\n\n'));
  expect(subjectsOf(problems)).toEqual(pages.map((page) => `notice ${page}`));
});

test('gives the exact place in a file with CRLF line ends', async () => {
  const [problem] = await check('# Shop\r\n\r\n> - See `docs/pages.md:4`.\r\n');
  expect(problem).toMatchObject({ line: 3, column: 10, endLine: 3, endColumn: 23 });
});

test('suggests a name that is nearly the same', async () => {
  const [problem] = await check('The cart is `apps/web/src/cart.tsx`.');
  expect(problem.help).toContain('Did you mean `apps/web/src/cart.ts`?');
  expect(problem.fix).toBeUndefined();
});

test.each([
  ['AGENTS.md', 'See `./Apps/web/src/Cart.ts:3`.', 'See `./apps/web/src/cart.ts:3`.'],
  ['AGENTS.md', 'See `Apps\\web\\`.', 'See `apps\\web\\`.'],
  ['AGENTS.md', '[`readme.md`](readme.md#top)', '[`README.md`](README.md#top)'],
  ['apps/web/AGENTS.md', '[a](../../docs/team%20guide.md)', '[a](../../docs/Team%20Guide.md)'],
  ['apps/web/AGENTS.md', 'See `SRC/cart.ts`.', 'See `src/cart.ts`.'],
])('mends letter case in %s: %s', async (file, text, fixed) => {
  expect(withFixes(text, await check(text, file))).toBe(fixed);
  expect(await check(fixed, file)).toEqual([]);
});
