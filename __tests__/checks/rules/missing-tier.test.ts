import { missingTier } from '../../../src/checks/rules/missing-tier.ts';
import { problemsOf } from '../../support/checks.ts';

const [ALWAYS, ASK, NEVER] = [
  '## Always\n\n- Run `make test`.\n',
  '## Ask first\n\n- Large refactors\n',
  '## Never\n\n- Edit `gen/`\n',
];

test.each([
  [{}, { file: 'AGENTS.md', line: 1, subject: 'Always, Ask first, Never' }],
  [
    { 'CLAUDE.md': ALWAYS + NEVER, 'web/CLAUDE.md': '# Web' },
    { file: 'CLAUDE.md', line: 1, subject: 'Ask first' },
  ],
  [{ 'AGENTS.md': `${ALWAYS}## Ask first\n\n- TBD\n${NEVER}` }, { line: 4, subject: 'Ask first' }],
  [{ 'AGENTS.md': `${ALWAYS}${ASK}## Never\n` }, { line: 7, subject: 'Never' }],
])('reports %j once', async (files, problem) => {
  expect(await problemsOf(missingTier, files)).toMatchObject([{ severity: 'warning', ...problem }]);
});

test.each([
  ['all three sections', { 'AGENTS.md': ALWAYS + ASK + NEVER }],
  ['a tier in a child file', { 'AGENTS.md': ALWAYS + ASK, 'web/AGENTS.md': NEVER }],
  [
    'sentences without headings',
    { 'AGENTS.md': 'Always run `make test`. Do not deploy without asking. Never use `any`.' },
  ],
  ['Chinese labels', { 'AGENTS.md': '- 始终：运行测试\n- 先询问：重构\n- 绝不能做：提交 `.env`' }],
  ['a file that cannot be read', { 'AGENTS.md': `${'>'.repeat(300)} unreadable` }],
])('accepts %s', async (_, files) => expect(await problemsOf(missingTier, files)).toEqual([]));
