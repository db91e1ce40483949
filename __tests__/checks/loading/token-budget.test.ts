import { tokenBudget } from '../../../src/checks/loading/token-budget.ts';
import { problemsOf } from '../../support/checks.ts';

const tokens = (amount: number) => ' word'.repeat(amount);
const run = (files, agents = ['claude-code']) =>
  problemsOf(tokenBudget, files, { agents, limits: { tokens: 100 } });

test.each([
  ['exactly the budget, in more bytes than that', { 'AGENTS.md': tokens(100) }, []],
  ['one token more', { 'AGENTS.md': tokens(101) }, ['AGENTS.md']],
  ['an import', { 'CLAUDE.md': '@docs/a.md', 'docs/a.md': tokens(101) }, ['docs/a.md']],
  ['a chain', { 'AGENTS.md': tokens(40), 'a/AGENTS.md': tokens(70) }, ['a/AGENTS.md']],
  ['siblings', { 'a/AGENTS.md': tokens(70), 'b/AGENTS.md': tokens(70) }, []],
  ['a file that is never sent', { 'AGENTS.md': tokens(200), 'CLAUDE.md': 'Short.' }, []],
  ['a comment that is stripped', { 'CLAUDE.md': `<!--${tokens(200)} -->\nShort.` }, []],
  ['a rule with paths', { '.claude/rules/a.md': `---\npaths: "*.go"\n---\n${tokens(200)}` }, []],
  [
    "a skill's body",
    { 'AGENTS.md': 'A', '.claude/skills/a/SKILL.md': `---\ndescription: A\n---\n${tokens(200)}` },
    [],
  ],
  [
    "a skill's description",
    { 'AGENTS.md': 'A', '.claude/skills/a/SKILL.md': `---\ndescription:${tokens(200)}\n---\n` },
    ['AGENTS.md'],
  ],
])('which file it blames, if any: %s', async (_, files, expected) => {
  expect((await run(files)).map(({ file }) => file)).toEqual(expected);
});

test('is one finding for all agents and directories, with the largest parts', async () => {
  const files = { 'AGENTS.md': tokens(60), 'a/AGENTS.md': tokens(70), 'b/AGENTS.md': tokens(50) };
  expect((await run(files, ['claude-code', 'codex'])).map(({ message }) => message)).toEqual([
    'Started in `a/`, Claude Code is sent about 130 tokens of instructions, and the budget is 100: `a/AGENTS.md` (70) and `AGENTS.md` (60). It is also exceeded for Codex. It is also exceeded in 1 other directory.',
  ]);
});
