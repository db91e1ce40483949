import { vagueRule } from '../../../src/checks/rules/vague-rule.ts';
import { problemsOf } from '../../support/checks.ts';

const MIGRATIONS = { 'db/migrations/0001_start.sql': '', 'db/migrations/0002_orders.sql': '' };

test.each([
  ['Never touch old migrations.', MIGRATIONS, 'Add "Never change existing files in `db/migrations/`."'],
  [
    'Never edit generated files.',
    { '.gitattributes': 'api/out/** linguist-generated', 'api/out/a.ts': '' },
    'Never edit `api/out/`.',
  ],
  ['Never commit secrets.', { '.gitignore': '.env' }, 'Never commit `**/.env*`, except `**/.env*.example`.'],
  [
    'Ask before changing CI workflows.',
    { '.github/workflows/ci.yml': '' },
    'Ask before editing `.github/workflows/`.',
  ],
  ['Never edit generated files.', {}, 'none was found here'],
  ['## Never\n\n- Log customer addresses', {}, '(Guidance only.)'],
])('reports %j beside %j', async (rule, files, help) => {
  expect(await problemsOf(vagueRule, { 'AGENTS.md': rule, ...files })).toMatchObject([
    { severity: 'warning', help: expect.stringContaining(help) },
  ]);
});

test("a child file is offered only its own directory's paths", async () => {
  const [problem] = await problemsOf(vagueRule, { 'web/AGENTS.md': 'Never edit migrations.', ...MIGRATIONS });
  expect(problem.help).toContain('none was found here');
});

test('a rule against reading does not cover one against committing', async () => {
  expect(
    await problemsOf(vagueRule, { 'AGENTS.md': 'Never commit secrets. Never read `.env`.' }),
  ).toHaveLength(1);
});

test.each([
  'Never use `any`.',
  '## Ask first\n\n- Large refactors',
  '## Never\n\n- Log customer addresses. (Guidance only.)',
  '## Never\n\n- Edit `gen/`. Do not argue about it.',
  'Never edit generated files. (Guidance only.)',
  '## Never (Guidance only.)\n\n- Log addresses\n- Edit generated files',
  'Never commit secrets. Never commit `.env`.',
  'Never edit migrations. Never change existing files in `db/`.',
])('accepts %j', async (rule) => {
  expect(await problemsOf(vagueRule, { 'AGENTS.md': rule, ...MIGRATIONS })).toEqual([]);
});
