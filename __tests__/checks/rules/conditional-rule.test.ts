import { conditionalRule } from '../../../src/checks/rules/conditional-rule.ts';
import { problemsOf } from '../../support/checks.ts';

test.each([
  ['en', 'Ask before running `npm`.'],
  ['zh', '运行 `npm` 前先询问。'],
])('offers a rewrite in %s', async (language, rewrite) => {
  const files = { 'AGENTS.md': '# Rules\n\n- Never run `npm` outside Docker.' };
  expect(await problemsOf(conditionalRule, files, { language })).toMatchObject([
    {
      severity: 'notice',
      line: 3,
      column: 3,
      subject: 'Never run `npm` outside Docker.',
      help: expect.stringContaining(rewrite),
    },
  ]);
});

test.each([
  'Never run `npm`.',
  'Never use `any` in tests.',
  'Never run `npm` outside Docker. (Guidance only.)',
])('accepts %j', async (rule) => {
  expect(await problemsOf(conditionalRule, { 'AGENTS.md': rule })).toEqual([]);
});
