import { loadedFiles } from '../../../src/agents/loading/index.ts';
import { Snapshot } from '../../../src/repo/snapshot.ts';
import { filesWithText, loadOrder, ROOT_AND_PACKAGE, TREE } from './layouts.ts';

test.each([
  [
    'the chain',
    TREE,
    'pkg/a',
    'AGENTS.md pkg/AGENTS.md pkg/a/AGENTS.md -other/AGENTS.md:out-of-reach -pkg/a/b/AGENTS.md:out-of-reach',
  ],
  [
    'an empty override',
    { ...filesWithText('AGENTS.md', 'CLAUDE.md'), 'AGENTS.override.md': '' },
    '',
    'AGENTS.override.md -AGENTS.md:hidden -CLAUDE.md:unknown-name',
  ],
  [
    'a fallback name',
    { ...filesWithText('CLAUDE.md'), '.codex/config.toml': 'project_doc_fallback_filenames = ["CLAUDE.md"]' },
    '',
    'CLAUDE.md',
  ],
  [
    'a full budget',
    { ...ROOT_AND_PACKAGE, 'AGENTS.md': 'x'.repeat(32_768) },
    'pkg',
    'AGENTS.md -pkg/AGENTS.md:over-budget',
  ],
  [
    'a limit of 0',
    { ...filesWithText('AGENTS.md'), '.codex/config.toml': 'project_doc_max_bytes = 0' },
    '',
    '-AGENTS.md:over-budget',
  ],
  [
    'broken settings',
    { ...filesWithText('AGENTS.md'), '.codex/config.toml': 'project_doc_max_bytes = [' },
    '',
    'AGENTS.md',
  ],
])('what it loads with %s', (_, files, start, expected) => {
  expect(loadOrder('codex', files, start)).toBe(expected);
});

test('without git, Codex reads only the start directory', () => {
  expect(loadOrder('codex', ROOT_AND_PACKAGE, 'pkg', { withoutGit: true })).toBe(
    'pkg/AGENTS.md -AGENTS.md:out-of-reach',
  );
});

test.each([
  ['within a line', 'one\ntwo\nthree\n', 5, 2],
  ['at the end of a line', 'one\ntwo\nthree\n', 7, 3],
  ['between CR and LF', 'one\r\ntwo\r\n', 4, 2],
  ['inside the last character of a line', '规则\n二\n', 4, 1],
  ['after a byte-order mark', '\uFEFFone\ntwo\n', 7, 2],
  ['before final space only', 'one\n\n\n', 4, undefined],
])("Codex's cut %s", (_, text, limit, cutAtLine) => {
  const snapshot = Snapshot.of({
    'AGENTS.md': text,
    '.codex/config.toml': `project_doc_max_bytes = ${limit}`,
  });
  const [file] = loadedFiles('codex', snapshot, '');
  expect([file.loadedBytes, file.cutAtLine]).toEqual([limit, cutAtLine]);
});
