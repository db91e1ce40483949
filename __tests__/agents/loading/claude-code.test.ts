import { loadedFiles } from '../../../src/agents/loading/index.ts';
import { Snapshot } from '../../../src/repo/snapshot.ts';
import { link } from '../../support/files.ts';
import { filesWithText, IMPORT, importChain, loadOrder, ROOT_AND_PACKAGE, TREE } from './layouts.ts';

test.each([
  [
    'AGENTS.md alone',
    TREE,
    'pkg/a',
    'AGENTS.md pkg/AGENTS.md pkg/a/AGENTS.md +pkg/a/b/AGENTS.md -other/AGENTS.md:out-of-reach',
  ],
  [
    'a personal file',
    { ...ROOT_AND_PACKAGE, ...filesWithText('CLAUDE.local.md') },
    '',
    'CLAUDE.local.md -AGENTS.md:hidden -pkg/AGENTS.md:hidden',
  ],
  [
    'a root import',
    { ...ROOT_AND_PACKAGE, 'CLAUDE.md': IMPORT },
    '',
    'CLAUDE.md AGENTS.md -pkg/AGENTS.md:hidden',
  ],
  [
    'a root import, from below',
    { ...ROOT_AND_PACKAGE, 'CLAUDE.md': IMPORT },
    'pkg',
    'CLAUDE.md -AGENTS.md:external -pkg/AGENTS.md:hidden',
  ],
  [
    'links, from below',
    { ...ROOT_AND_PACKAGE, 'CLAUDE.md': link('AGENTS.md'), 'pkg/CLAUDE.md': link('AGENTS.md') },
    'pkg',
    'AGENTS.md pkg/AGENTS.md',
  ],
  [
    'a CLAUDE.md below',
    { ...ROOT_AND_PACKAGE, ...filesWithText('pkg/CLAUDE.md', 'pkg/a/AGENTS.md') },
    '',
    'AGENTS.md +pkg/CLAUDE.md +pkg/a/AGENTS.md -pkg/AGENTS.md:hidden',
  ],
  [
    'a CLAUDE.md with only a comment',
    { ...filesWithText('AGENTS.md'), 'CLAUDE.md': '<!-- x\ny -->\n' },
    '',
    'CLAUDE.md AGENTS.md',
  ],
  [
    'five hops',
    { 'CLAUDE.md': '@1.md', ...importChain(5) },
    '',
    'CLAUDE.md 1.md 2.md 3.md 4.md -5.md:too-deep',
  ],
  [
    'mentions',
    {
      'CLAUDE.md': '@a.md. (@b.md) `@c.md` **@d.md#top** @e\\ f.md\n\n    @g.md',
      ...filesWithText('a.md', 'b.md', 'c.md', 'd.md', 'e f.md', 'g.md'),
    },
    '',
    'CLAUDE.md a.md d.md e f.md',
  ],
  [
    'rules',
    {
      '.claude/rules/a.md': 'A',
      '.claude/rules/b.md': '---\npaths: **/*.ts\n---\n@../../x.md',
      ...filesWithText('x.md'),
    },
    '',
    '.claude/rules/a.md x.md +.claude/rules/b.md',
  ],
  [
    'a linked rule folder, from below',
    { '.claude/rules': link('../rules'), ...filesWithText('rules/a.md') },
    'pkg',
    '-rules/a.md:external',
  ],
  [
    'an exclusion',
    {
      ...filesWithText('pkg/CLAUDE.md'),
      '.claude/settings.json': '{"claudeMdExcludes":["**/pkg/CLAUDE.md"]}',
    },
    '',
    '-pkg/CLAUDE.md:excluded',
  ],
  ['a huge file', { 'CLAUDE.md': 'x'.repeat(5_200_000) }, '', '-CLAUDE.md:too-large'],
  ['a link loop', { 'CLAUDE.md': link('AGENTS.md'), 'AGENTS.md': link('CLAUDE.md') }, '', ''],
])('what it loads with %s', (_, files, start, expected) => {
  expect(loadOrder('claude-code', files, start)).toBe(expected);
});

test('a CLAUDE.md above the root hides AGENTS.md', () => {
  expect(loadOrder('claude-code', filesWithText('AGENTS.md'), '', { claudeFileAbove: '../CLAUDE.md' })).toBe(
    '-AGENTS.md:hidden',
  );
});

test('Claude Code drops front matter and top-level comments, and keeps other comments', () => {
  const kept = 'A <!-- inline -->\n\n```\n<!-- fenced -->\n```\n';
  const snapshot = Snapshot.of({ 'CLAUDE.md': `---\na: b\n---\n<!-- top\nlevel -->\n\n${kept}` });
  expect(loadedFiles('claude-code', snapshot, '')[0]).toMatchObject({ text: kept, loadedBytes: kept.length });
});
