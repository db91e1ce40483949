import { filesWithText, loadOrder, ROOT_AND_PACKAGE } from './layouts.ts';

test.each([
  [
    'AGENTS.md and CLAUDE.md',
    { ...ROOT_AND_PACKAGE, ...filesWithText('CLAUDE.md', 'pkg/CLAUDE.md') },
    '',
    'AGENTS.md CLAUDE.md +pkg/AGENTS.md -pkg/CLAUDE.md:unknown-name',
  ],
  [
    'rules',
    {
      '.cursor/rules/a.mdc': '---\nalwaysApply: true\n---\n',
      '.cursor/rules/b.mdc': '---\nglobs: *.ts,*.js\n---\n',
      '.cursor/rules/c.mdc': '---\ndescription: C\nglobs:\n---\n',
    },
    '',
    '.cursor/rules/a.mdc +.cursor/rules/b.mdc ?.cursor/rules/c.mdc',
  ],
])('what it loads with %s', (_, files, start, expected) => {
  expect(loadOrder('cursor', files, start)).toBe(expected);
});
