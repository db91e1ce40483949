import { duplicateRule } from '../../../src/checks/rules/duplicate-rule.ts';
import { problemsOf } from '../../support/checks.ts';

const STYLE = '- Never log the addresses of our customers.\n';

test.each([
  [
    { 'AGENTS.md': '- Never edit `gen/`.\n- Do not touch `gen/`.' },
    { severity: 'notice', line: 2, message: 'This repeats the rule at line 1.' },
  ],
  [
    { 'AGENTS.md': STYLE, 'web/AGENTS.md': STYLE.toUpperCase() },
    { file: 'web/AGENTS.md', message: 'This repeats the rule at `AGENTS.md:1`.' },
  ],
  [
    { 'AGENTS.md': '- Never run `make deploy`.\n- Ask before running `make deploy`.' },
    { severity: 'warning', line: 2 },
  ],
])('reports %j', async (files, problem) =>
  expect(await problemsOf(duplicateRule, files)).toMatchObject([problem]),
);

test.each([
  { 'AGENTS.md': STYLE, 'CLAUDE.md': STYLE },
  { 'api/AGENTS.md': STYLE, 'web/AGENTS.md': STYLE },
  { 'AGENTS.md': 'Never edit `gen/`.', 'web/AGENTS.md': 'Never edit `gen/`.', 'gen/a': '', 'web/gen/a': '' },
  { 'AGENTS.md': '- Never guess.\n- Never guess.' },
  { 'AGENTS.md': 'Do not edit `gen/`. Never touch `gen/`.' },
  { 'AGENTS.md': 'Ask before running `npm`.', 'web/AGENTS.md': 'Never run `npm`.' },
])('accepts %j', async (files) => expect(await problemsOf(duplicateRule, files)).toEqual([]));
