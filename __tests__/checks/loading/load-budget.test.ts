import { loadBudget } from '../../../src/checks/loading/load-budget.ts';
import { placesOf, problemsOf } from '../../support/checks.ts';

/** Lines of 64 bytes. */
const lines = (amount: number) => `${'word '.repeat(12)}end\n`.repeat(amount);
const NEVER = '\n## Never\n\n- Never edit `gen/`.\n';
const CODEX = { agents: ['codex'] };

test('names the line of the cut and the rules after it', async () => {
  const text = `- Never edit \`early/\`.\n\n${lines(520)}${NEVER}`;
  const [problem, ...others] = await problemsOf(loadBudget, { 'AGENTS.md': text }, CODEX);
  expect(others).toEqual([]);
  expect(problem).toMatchObject({ severity: 'error', file: 'AGENTS.md', line: 514 });
  expect(problem.message).toContain('It loses the rule “Never edit `gen/`” (line 526)');
});

test('counts the whole chain, and reports a cut once for all the files below it', async () => {
  const files = {
    'AGENTS.md': lines(500),
    'a/AGENTS.md': lines(20),
    'a/b/AGENTS.md': NEVER,
    'c/AGENTS.md': lines(12),
  };
  const problems = await problemsOf(loadBudget, files, CODEX);
  expect(problems).toMatchObject([{ severity: 'error', file: 'a/AGENTS.md', line: 13 }]);
  expect(problems[0].message).toMatch(/33,280 bytes.*skips `a\/b\/AGENTS.md`, with the rule/);
});

test.each([
  [
    'a child that starts exactly at the limit',
    { 'AGENTS.md': lines(512), 'a/AGENTS.md': NEVER },
    CODEX,
    ['error a/AGENTS.md:1'],
  ],
  ['bytes, not characters', { 'AGENTS.md': '规则。\n'.repeat(3300) }, CODEX, ['error AGENTS.md:3277']],
  [
    'a child that loses no rule',
    { 'AGENTS.md': lines(500), 'a/AGENTS.md': lines(20) },
    CODEX,
    ['warning a/AGENTS.md:13'],
  ],
  ['a repository that names no agents', { 'AGENTS.md': lines(513) }, {}, ['warning AGENTS.md:513']],
  ['exactly the limit', { 'AGENTS.md': lines(512) }, CODEX, []],
  ['siblings', { 'a/AGENTS.md': lines(400), 'b/AGENTS.md': lines(400) }, CODEX, []],
  [
    'a raised limit',
    { 'AGENTS.md': lines(600), '.codex/config.toml': 'project_doc_max_bytes = 65536' },
    CODEX,
    [],
  ],
  [
    'a file that an override replaces',
    { 'AGENTS.md': lines(600), 'AGENTS.override.md': 'Short.' },
    CODEX,
    [],
  ],
  ['a fixture', { 'test/fixtures/big/AGENTS.md': lines(600) }, CODEX, []],
  [
    'a config without Codex',
    { 'AGENTS.md': lines(600), '.agents-init/config.json': '{"agents":["claude-code"]}' },
    {},
    [],
  ],
])('where it reports, if at all: %s', async (_, files, config, expected) => {
  const problems = await problemsOf(loadBudget, files, config);
  expect(placesOf(problems)).toEqual(expected);
});
