import { filesWithText, loadOrder, TREE } from './layouts.ts';

test.each([
  [
    'the chain',
    TREE,
    'pkg/a',
    'pkg/a/AGENTS.md pkg/AGENTS.md AGENTS.md +pkg/a/b/AGENTS.md -other/AGENTS.md:out-of-reach',
  ],
  [
    'CLAUDE.md above an AGENTS.md',
    filesWithText('CLAUDE.md', 'pkg/AGENTS.md'),
    'pkg',
    'pkg/AGENTS.md -CLAUDE.md:hidden',
  ],
  [
    'added instructions',
    {
      ...filesWithText('CLAUDE.md', 'docs/a.md', 'docs/b.txt'),
      'opencode.jsonc': '{"instructions":["docs/*.md",],}',
    },
    '',
    'CLAUDE.md docs/a.md',
  ],
])('what it loads with %s', (_, files, start, expected) => {
  expect(loadOrder('opencode', files, start)).toBe(expected);
});
