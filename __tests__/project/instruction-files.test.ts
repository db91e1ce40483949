import { findInstructionFiles } from '../../src/project/instruction-files.ts';
import { Snapshot } from '../../src/repo/snapshot.ts';

const find = (files, ignore = []) => [...findInstructionFiles(Snapshot.of(files), { ignore }).keys()];

test.each([
  'AGENTS.md',
  'AGENTS.override.md',
  'GEMINI.md',
  'app/[id]/CLAUDE.md',
  '文档/AGENTS.md',
  'tests/AGENTS.md',
  'src/templating/AGENTS.md',
  'src/archive/AGENTS.md',
  'src/skills/AGENTS.md',
  '.claude/CLAUDE.md',
  '.claude/rules/db/style.md',
  'web/.cursor/rules/style.mdc',
  '.cursorrules',
  '.github/copilot-instructions.md',
  '.github/instructions/go.instructions.md',
])('finds %s', (path) => {
  expect(find({ [path]: 'Text.' })).toEqual([path]);
});

test.each([
  'README.md',
  'CLAUDE.local.md',
  'vendor/github.com/x/AGENTS.md',
  'third_party/zlib/CLAUDE.md',
  'node_modules/x/AGENTS.md',
  'test/__fixtures__/a/.claude/rules/a.md',
  'archive/2024/CLAUDE.md',
  'internal/testdata/AGENTS.md',
  'templates/AGENTS.md',
  'create-app/template-react/AGENTS.md',
  '{{cookiecutter.name}}/AGENTS.md',
  'skills/react/guide/AGENTS.md',
])('leaves out %s', (path) => {
  expect(find({ [path]: '# Rules\n\nText.', 'skills/react/SKILL.md': '' })).toEqual([]);
});

test.each([
  ['tests/fixtures/AGENTS.md', '# Test fixtures\n'],
  ['vendor/AGENTS.md', '# Notes\n\n`vendor/` is copied in.\n'],
  ['templates/mail/CLAUDE.md', '[Root](../../CLAUDE.md)\n'],
  ['web/templates/AGENTS.md', 'Files in web/templates/ are Jinja.\n'],
])('keeps %s, which knows where it stands', (path, text) => {
  expect(find({ [path]: text })).toEqual([path]);
});

test('follows links and imports of Markdown, each once, with the root first', () => {
  const snapshot = Snapshot.of({
    'a/AGENTS.md': '@notes.md',
    'a/notes.md': 'Text.',
    'AGENTS.md': { linkTo: '.agents/AGENTS.md' },
    '.agents/AGENTS.md': '@../docs/rules.md @../package.json @../vendor/x/README.md `@../docs/no.md`',
    'CLAUDE.md': { linkTo: 'AGENTS.md' },
    'docs/rules.md': '@../AGENTS.md',
    'docs/no.md': '',
    'package.json': '{}',
    'vendor/x/README.md': '',
  });
  expect([...findInstructionFiles(snapshot, { ignore: [] })]).toEqual([
    ['.agents/AGENTS.md', ''],
    ['a/AGENTS.md', 'a'],
    ['docs/rules.md', ''],
    ['a/notes.md', 'a'],
  ]);
});

test("obeys the config's ignore, for imports too", () => {
  const files = { 'AGENTS.md': '@docs/a.md', 'docs/a.md': '', 'legacy/AGENTS.md': '' };
  expect(find(files, ['legacy', 'docs/*.md'])).toEqual(['AGENTS.md']);
});

test.each([
  ['too many files', 5001, 1],
  ['too much text', 33, 512 * 1024],
])('%s are refused, unless the config ignores them', (_, number, size) => {
  const copies = Array.from({ length: number }, (_, at) => [`copies/${at}/AGENTS.md`, 'a'.repeat(size)]);
  const files = { 'AGENTS.md': '', ...Object.fromEntries(copies) };
  expect(() => find(files)).toThrow('more than the 5,000 files or 16 MB');
  expect(find(files, ['copies/'])).toEqual(['AGENTS.md']);
});

test('a file too large to hold is refused by name', () => {
  expect(() => find({ 'AGENTS.md': 'a'.repeat(33 * 1024 ** 2) })).toThrow(/^AGENTS.md .* the 32 MB/);
});
