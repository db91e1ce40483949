import { loadedFiles } from '../../../src/agents/loading/index.ts';
import { Snapshot } from '../../../src/repo/snapshot.ts';
import { link } from '../../support/files.ts';

const named = (...paths: string[]) => Object.fromEntries(paths.map((path) => [path, `Text of ${path}.\n`]));
const hops = (length: number) =>
  Object.fromEntries(Array.from({ length }, (_, at) => [`${at + 1}.md`, `@./${at + 2}.md\n`]));

const TWO = named('AGENTS.md', 'pkg/AGENTS.md');
const TREE = named('AGENTS.md', 'pkg/AGENTS.md', 'pkg/a/AGENTS.md', 'pkg/a/b/AGENTS.md', 'other/AGENTS.md');
const IMPORT = '@AGENTS.md\n';
const SETTING = { '.gemini/settings.json': '{"context":{"fileName":"AGENTS.md"}}' };

/** A file that arrives at start-up stands bare, "+" is on touch, "?" on demand, and "-" never, with its cause. */
function summary(agent, files, start, surroundings?) {
  const signs = { start: '', 'on-touch': '+', 'on-demand': '?', never: '-' };
  return loadedFiles(agent, Snapshot.of(files), start, surroundings)
    .map(({ path, when, miss }) => signs[when] + path + (miss ? `:${miss.cause}` : ''))
    .join(' ');
}

describe.each(
  Object.entries({
    'claude-code': [
      [
        'AGENTS.md alone',
        TREE,
        'pkg/a',
        'AGENTS.md pkg/AGENTS.md pkg/a/AGENTS.md +pkg/a/b/AGENTS.md -other/AGENTS.md:out-of-reach',
      ],
      [
        'a personal file',
        { ...TWO, ...named('CLAUDE.local.md') },
        '',
        'CLAUDE.local.md -AGENTS.md:hidden -pkg/AGENTS.md:hidden',
      ],
      ['a root import', { ...TWO, 'CLAUDE.md': IMPORT }, '', 'CLAUDE.md AGENTS.md -pkg/AGENTS.md:hidden'],
      [
        'a root import, from below',
        { ...TWO, 'CLAUDE.md': IMPORT },
        'pkg',
        'CLAUDE.md -AGENTS.md:external -pkg/AGENTS.md:hidden',
      ],
      [
        'links, from below',
        { ...TWO, 'CLAUDE.md': link('AGENTS.md'), 'pkg/CLAUDE.md': link('AGENTS.md') },
        'pkg',
        'AGENTS.md pkg/AGENTS.md',
      ],
      [
        'a CLAUDE.md below',
        { ...TWO, ...named('pkg/CLAUDE.md', 'pkg/a/AGENTS.md') },
        '',
        'AGENTS.md +pkg/CLAUDE.md +pkg/a/AGENTS.md -pkg/AGENTS.md:hidden',
      ],
      [
        'a CLAUDE.md with only a comment',
        { ...named('AGENTS.md'), 'CLAUDE.md': '<!-- x\ny -->\n' },
        '',
        'CLAUDE.md AGENTS.md',
      ],
      ['five hops', { 'CLAUDE.md': '@1.md', ...hops(5) }, '', 'CLAUDE.md 1.md 2.md 3.md 4.md -5.md:too-deep'],
      [
        'mentions',
        {
          'CLAUDE.md': '@a.md. (@b.md) `@c.md` **@d.md#top** @e\\ f.md\n\n    @g.md',
          ...named('a.md', 'b.md', 'c.md', 'd.md', 'e f.md', 'g.md'),
        },
        '',
        'CLAUDE.md a.md d.md e f.md',
      ],
      [
        'rules',
        {
          '.claude/rules/a.md': 'A',
          '.claude/rules/b.md': '---\npaths: **/*.ts\n---\n@../../x.md',
          ...named('x.md'),
        },
        '',
        '.claude/rules/a.md x.md +.claude/rules/b.md',
      ],
      [
        'a linked rule folder, from below',
        { '.claude/rules': link('../rules'), ...named('rules/a.md') },
        'pkg',
        '-rules/a.md:external',
      ],
      [
        'an exclusion',
        { ...named('pkg/CLAUDE.md'), '.claude/settings.json': '{"claudeMdExcludes":["**/pkg/CLAUDE.md"]}' },
        '',
        '-pkg/CLAUDE.md:excluded',
      ],
      ['a huge file', { 'CLAUDE.md': 'x'.repeat(5_200_000) }, '', '-CLAUDE.md:too-large'],
      ['a link loop', { 'CLAUDE.md': link('AGENTS.md'), 'AGENTS.md': link('CLAUDE.md') }, '', ''],
    ],
    codex: [
      [
        'the chain',
        TREE,
        'pkg/a',
        'AGENTS.md pkg/AGENTS.md pkg/a/AGENTS.md -other/AGENTS.md:out-of-reach -pkg/a/b/AGENTS.md:out-of-reach',
      ],
      [
        'an empty override',
        { ...named('AGENTS.md', 'CLAUDE.md'), 'AGENTS.override.md': '' },
        '',
        'AGENTS.override.md -AGENTS.md:hidden -CLAUDE.md:unknown-name',
      ],
      [
        'a fallback name',
        { ...named('CLAUDE.md'), '.codex/config.toml': 'project_doc_fallback_filenames = ["CLAUDE.md"]' },
        '',
        'CLAUDE.md',
      ],
      [
        'a full budget',
        { ...TWO, 'AGENTS.md': 'x'.repeat(32_768) },
        'pkg',
        'AGENTS.md -pkg/AGENTS.md:over-budget',
      ],
      [
        'a limit of 0',
        { ...named('AGENTS.md'), '.codex/config.toml': 'project_doc_max_bytes = 0' },
        '',
        '-AGENTS.md:over-budget',
      ],
      [
        'broken settings',
        { ...named('AGENTS.md'), '.codex/config.toml': 'project_doc_max_bytes = [' },
        '',
        'AGENTS.md',
      ],
    ],
    'gemini-cli': [
      ['AGENTS.md alone', TWO, '', '-AGENTS.md:unknown-name -pkg/AGENTS.md:unknown-name'],
      ['the setting', { ...TWO, ...SETTING }, '', 'AGENTS.md +pkg/AGENTS.md'],
      [
        'the setting, from below',
        { ...TWO, ...SETTING },
        'pkg',
        '-AGENTS.md:unknown-name -pkg/AGENTS.md:unknown-name',
      ],
      [
        'the setting and an import',
        { ...named('AGENTS.md'), ...SETTING, 'GEMINI.md': IMPORT },
        '',
        'AGENTS.md GEMINI.md AGENTS.md',
      ],
      [
        'the setting and a link',
        { ...named('AGENTS.md'), ...SETTING, 'GEMINI.md': link('AGENTS.md') },
        '',
        'AGENTS.md',
      ],
      [
        'six hops',
        { 'GEMINI.md': '@./1.md', ...hops(6) },
        'pkg',
        'GEMINI.md 1.md 2.md 3.md 4.md 5.md -6.md:too-deep',
      ],
    ],
    copilot: [
      [
        'the chain',
        TREE,
        'pkg/a',
        'AGENTS.md pkg/a/AGENTS.md pkg/AGENTS.md +other/AGENTS.md +pkg/a/b/AGENTS.md',
      ],
      [
        'an import',
        { ...named('AGENTS.md'), 'CLAUDE.md': IMPORT, 'GEMINI.md': '@./AGENTS.md' },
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
    ],
    cursor: [
      [
        'AGENTS.md and CLAUDE.md',
        { ...TWO, ...named('CLAUDE.md', 'pkg/CLAUDE.md') },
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
    ],
    opencode: [
      [
        'the chain',
        TREE,
        'pkg/a',
        'pkg/a/AGENTS.md pkg/AGENTS.md AGENTS.md +pkg/a/b/AGENTS.md -other/AGENTS.md:out-of-reach',
      ],
      [
        'CLAUDE.md above an AGENTS.md',
        named('CLAUDE.md', 'pkg/AGENTS.md'),
        'pkg',
        'pkg/AGENTS.md -CLAUDE.md:hidden',
      ],
      [
        'added instructions',
        {
          ...named('CLAUDE.md', 'docs/a.md', 'docs/b.txt'),
          'opencode.jsonc': '{"instructions":["docs/*.md",],}',
        },
        '',
        'CLAUDE.md docs/a.md',
      ],
    ],
  }),
)('%s', (agent, cases) => {
  test.each(cases)('%s', (_, files, start, expected) => {
    expect(summary(agent, files, start)).toBe(expected);
  });
});

test('a CLAUDE.md above the root hides AGENTS.md', () => {
  expect(summary('claude-code', named('AGENTS.md'), '', { claudeFileAbove: '../CLAUDE.md' })).toBe(
    '-AGENTS.md:hidden',
  );
});

test('without git, Codex reads only the start directory', () => {
  expect(summary('codex', TWO, 'pkg', { withoutGit: true })).toBe('pkg/AGENTS.md -AGENTS.md:out-of-reach');
});

test('Claude Code drops front matter and top-level comments, and keeps other comments', () => {
  const kept = 'A <!-- inline -->\n\n```\n<!-- fenced -->\n```\n';
  const snapshot = Snapshot.of({ 'CLAUDE.md': `---\na: b\n---\n<!-- top\nlevel -->\n\n${kept}` });
  expect(loadedFiles('claude-code', snapshot, '')[0]).toMatchObject({ text: kept, loadedBytes: kept.length });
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

test('files that all import each other are recorded at most twice', () => {
  const names = Array.from({ length: 30 }, (_, at) => `f${at}.md`);
  const all = names.map((name) => `@${name}`).join('\n');
  const snapshot = Snapshot.of(Object.fromEntries(['GEMINI.md', ...names].map((name) => [name, all])));
  expect(loadedFiles('gemini-cli', snapshot, '').length).toBeLessThanOrEqual(61);
});
