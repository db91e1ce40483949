import { conflictingRules } from '../../../src/checks/rules/conflicting-rules.ts';
import { problemsOf } from '../../support/checks.ts';

test.each([
  [
    { 'AGENTS.md': '## Always\n\n- Run `npm test`.\n\n## Never\n\n- Run `npm`' },
    { line: 3, subject: 'npm test', message: expect.stringContaining('line 7') },
  ],
  [
    { 'AGENTS.md': 'Never force push.', 'web/AGENTS.md': 'Always run `git push -f`.' },
    { file: 'web/AGENTS.md', message: expect.stringContaining('`AGENTS.md:1`') },
  ],
  [
    { 'AGENTS.md': '- Never edit `gen/`. Instead: run `npx buf generate`.\n- Never use `npx`.' },
    { line: 1, subject: 'npx buf generate' },
  ],
  [{ 'AGENTS.md': '- 必须运行 `make deploy`。\n- 禁止运行 `make deploy`。' }, { subject: 'make deploy' }],
])('reports %j', async (files, problem) => {
  expect(await problemsOf(conflictingRules, files)).toMatchObject([{ severity: 'warning', ...problem }]);
});

test.each([
  { 'AGENTS.md': 'Always run `git push`. Never push to `main`.' },
  { 'AGENTS.md': 'Always run `git push`. Never run `git push --force`.' },
  { 'AGENTS.md': 'Always run `make deploy`. Ask before running `make deploy`.' },
  { 'AGENTS.md': '- Always run `npm test`.\n- Never run `npm`, except `npm test`.' },
  { 'AGENTS.md': 'Always use `pnpm`, never `npm`.' },
  { 'AGENTS.md': 'Never run `pytest`. Instead: run `uv run pytest`.' },
  { 'api/AGENTS.md': 'Always run `npm test`.', 'web/AGENTS.md': 'Never run `npm`.' },
])('accepts %j', async (files) => expect(await problemsOf(conflictingRules, files)).toEqual([]));
