import { filesWithText, IMPORT, loadOrder, TREE } from './layouts.ts';

test.each([
  ['the chain', TREE, 'pkg/a', 'AGENTS.md pkg/a/AGENTS.md pkg/AGENTS.md +other/AGENTS.md +pkg/a/b/AGENTS.md'],
  [
    'an import',
    { ...filesWithText('AGENTS.md'), 'CLAUDE.md': IMPORT, 'GEMINI.md': '@./AGENTS.md' },
    '',
    'AGENTS.md CLAUDE.md AGENTS.md GEMINI.md',
  ],
  ['a copy', { 'AGENTS.md': 'Same.', 'CLAUDE.md': 'Same.' }, '', 'AGENTS.md -CLAUDE.md:same-text'],
  [
    'rules',
    {
      '.github/instructions/a.instructions.md': '---\napplyTo: "**"\n---\nA',
      '.github/instructions/b.instructions.md': '---\napplyTo: "*.go"\n---\nB',
    },
    '',
    '.github/instructions/a.instructions.md +.github/instructions/b.instructions.md',
  ],
])('what it loads with %s', (_, files, start, expected) => {
  expect(loadOrder('copilot', files, start)).toBe(expected);
});
