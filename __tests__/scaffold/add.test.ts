import { planAdd } from '../../src/scaffold/add.ts';
import { projectOf } from '../support/project.ts';

const RULES = `## Always

- Run \`npm test\`.

## Never

- Never edit \`db/\`, except \`db/HEAD.sql\`.
- Never run \`npm publish\`.
`;
const FILES = {
  'AGENTS.md': RULES,
  'db/1.sql': '',
  'db/HEAD.sql': '',
  'src/a.js': '',
  'cafe\u0301/menu': '',
};

const add = (sentence, files = {}) => planAdd(projectOf({ ...FILES, ...files }), { sentence });

test.each([
  ['Never edit `src/`', 'Never edit `src/`.'],
  ['1. Never edit `src/`', 'Never edit `src/`.'],
  ['* [ ] Never\u00a0edit\n`src/`.', 'Never edit `src/`.'],
  ['禁止编辑 `src/`', '禁止编辑 `src/`。'],
  ['Never edit `src\\a.js`', 'Never edit `src\\a.js`.'],
  ['Never edit `caf\u00e9/`', 'Never edit `caf\u00e9/`.'],
  ['Never log addresses (guidance only)', 'Never log addresses (guidance only)'],
  // The rule on `db/` leaves these open.
  ['Never edit `db/HEAD.sql`', 'Never edit `db/HEAD.sql`.'],
  ['Never delete `db/`', 'Never delete `db/`.'],
])('%j is written as %j', async (sentence, bullet) => {
  expect((await add(sentence)).after.text('AGENTS.md')).toBe(`${RULES}- ${bullet}\n`);
});

test.each([
  'Never delete `db/1.sql`',
  'Never edit `.\\db\\1.sql`',
  'Do not modify `db/`, except `db/HEAD.sql`',
  'Ask before running `npm publish --tag next`',
])('%j is said already', async (sentence) => {
  const plan = await add(sentence);
  expect(plan.after.text('AGENTS.md')).toBe(RULES);
  expect(plan.notes).toContainEqual(expect.stringContaining('say this already'));
});

test.each([
  ['Never touch generated files', {}, 'No hook can enforce'],
  ['Never edit `lib/a.js`', {}, 'matches no file; there is `src/a.js`'],
  ['Never edit `../other/`', {}, 'inside the repository'],
  ['Never edit `src/`', { 'AGENTS.md': '```md\n- Never edit `src/`.\n```\n' }, 'would not reach the hook'],
])('%j with %j is refused', async (sentence, files, cause) => {
  await expect(add(sentence, files)).rejects.toThrow(cause);
});

test('says when the rule forbids what another asks for', async () => {
  const { notes } = await add('Never run `npm test`');
  expect(notes).toContainEqual(expect.stringContaining('AGENTS.md:3: This rule asks for `npm test`'));
});
