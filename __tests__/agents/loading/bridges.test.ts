import fc from 'fast-check';
import { bridgeInstructions } from '../../../src/agents/loading/bridges.ts';
import { notLoaded } from '../../../src/checks/loading/not-loaded.ts';
import { AGENT_IDS } from '../../../src/model/agent-id.ts';
import { loadProject } from '../../../src/project/project.ts';
import { openRepository } from '../../../src/repo/repository.ts';
import { Snapshot } from '../../../src/repo/snapshot.ts';
import { link } from '../../support/files.ts';
import { ScratchRepo } from '../../support/scratch-repo.ts';

const ROOT = { 'AGENTS.md': '# Shop\n\nRun the tests.\n' };
const WITH_PACKAGE = { ...ROOT, 'pkg/AGENTS.md': 'This is the package.\n' };
const ROOT_LINK = { '.claude/CLAUDE.md': link('../AGENTS.md') };

function bridge(files, agents, options = {}) {
  const { changes, uncovered } = bridgeInstructions(Snapshot.of(files), agents, { links: true, ...options });
  const written = changes.map(({ path, ...change }) => [path, 'text' in change ? change.text : change]);
  return { written: Object.fromEntries(written), uncovered: uncovered.join('\n') };
}

test.each([
  ['nothing without a CLAUDE.md', WITH_PACKAGE, {}],
  ['nothing for a linked CLAUDE.md', { ...ROOT, 'CLAUDE.md': link('AGENTS.md') }, {}],
  ['nothing for a linked AGENTS.md', { 'CLAUDE.md': 'Text.\n', 'AGENTS.md': link('CLAUDE.md') }, {}],
  [
    'nothing for a copy',
    { 'AGENTS.md': '# AGENTS.md\n\nOne.\nTwo.\n', 'CLAUDE.md': '# CLAUDE.md\n\nOne.\nTwo.\n' },
    {},
  ],
  [
    'an import below the title, a link, and an import for the child',
    { ...WITH_PACKAGE, 'CLAUDE.md': '# Notes\n\nOurs.\n' },
    { 'CLAUDE.md': '# Notes\n\n@AGENTS.md\n\nOurs.\n', ...ROOT_LINK, 'pkg/CLAUDE.md': '@AGENTS.md\n' },
  ],
  ['only the link beside an import', { ...ROOT, 'CLAUDE.md': 'See @AGENTS.md.\n' }, ROOT_LINK],
  [
    'an import after front matter, with the line ends of the file',
    { ...ROOT, 'CLAUDE.md': '---\r\na: b\r\n---\r\n```\r\nopen' },
    { 'CLAUDE.md': '---\r\na: b\r\n---\r\n\r\n@AGENTS.md\r\n\r\n```\r\nopen', ...ROOT_LINK },
  ],
  [
    'an import although one stands in a fence',
    { ...ROOT, 'CLAUDE.md': '```\n@AGENTS.md\n```\n' },
    { 'CLAUDE.md': '@AGENTS.md\n\n```\n@AGENTS.md\n```\n', ...ROOT_LINK },
  ],
  [
    'the link in the other place when .claude/CLAUDE.md is taken',
    { ...ROOT, '.claude/CLAUDE.md': 'Ours.\n' },
    { '.claude/CLAUDE.md': '@../AGENTS.md\n\nOurs.\n', 'CLAUDE.md': link('AGENTS.md') },
  ],
  [
    'links where the team uses links',
    { ...WITH_PACKAGE, 'CLAUDE.md': link('AGENTS.md') },
    { 'pkg/CLAUDE.md': link('AGENTS.md') },
  ],
  [
    "a way to the root's file from a package with a CLAUDE.md",
    { ...ROOT, 'pkg/CLAUDE.md': 'Ours.\n' },
    { 'CLAUDE.md': '@AGENTS.md\n', ...ROOT_LINK },
  ],
  [
    'nothing in a fixture',
    { ...ROOT, 'CLAUDE.md': link('AGENTS.md'), 'test/fixtures/a/AGENTS.md': 'Data.\n' },
    {},
  ],
])('Claude Code gets %s', (_, files, expected) => {
  expect(bridge(files, ['claude-code']).written).toEqual(expected);
});

test.each([
  [
    'an import beside each file',
    WITH_PACKAGE,
    { 'GEMINI.md': '@./AGENTS.md\n', 'pkg/GEMINI.md': '@./AGENTS.md\n' },
  ],
  ['an import in its own file', { ...ROOT, 'GEMINI.md': 'Ours.' }, { 'GEMINI.md': '@./AGENTS.md\n\nOurs.' }],
  [
    'a link where an import would repeat what the setting sends',
    { ...ROOT, '.gemini/settings.json': '{"context":{"fileName":["AGENTS.md"]}}' },
    { 'GEMINI.md': link('AGENTS.md') },
  ],
])('Gemini CLI gets %s', (_, files, expected) => {
  expect(bridge(files, ['gemini-cli']).written).toEqual(expected);
});

test('a child gets a link where Copilot would be sent an import twice', () => {
  const { written } = bridge({ ...WITH_PACKAGE, 'CLAUDE.md': '@AGENTS.md\n' }, ['claude-code', 'copilot']);
  expect(written).toEqual({ ...ROOT_LINK, 'pkg/CLAUDE.md': link('AGENTS.md') });
});

test('the other agents need nothing', () => {
  expect(bridge(WITH_PACKAGE, ['codex', 'copilot', 'cursor', 'opencode'])).toEqual({
    written: {},
    uncovered: '',
  });
});

test.each([
  [
    'no links can be made',
    { ...ROOT, 'CLAUDE.md': 'Ours.\n' },
    ['claude-code'],
    { links: false },
    /in a subdirectory.*approves the import/,
  ],
  [
    'git ignores the bridge',
    { ...ROOT, '.gitignore': 'GEMINI.md\n' },
    ['gemini-cli'],
    {},
    /not write `GEMINI.md`: git ignores/,
  ],
  [
    'a Markdown file would do harm',
    WITH_PACKAGE,
    ['gemini-cli'],
    { hazardIn: () => 'it is published' },
    /not write `pkg\/GEMINI.md`: it is published\.\nGemini CLI is not sent `pkg/,
  ],
  [
    'an override stands in the way',
    { ...ROOT, 'AGENTS.override.md': '' },
    ['codex'],
    {},
    /Codex is not sent `AGENTS.md`.*override/,
  ],
  [
    'CLAUDE.md has text of its own',
    { ...ROOT, 'CLAUDE.md': 'Use tabs.\n' },
    ['codex', 'copilot'],
    {},
    /only in `CLAUDE.md` does not reach Codex\./,
  ],
  [
    'a link is needed',
    { ...ROOT, 'CLAUDE.md': 'Ours.\n' },
    ['claude-code'],
    {},
    /without links.*subdirectory/,
  ],
  [
    'Copilot follows the import too',
    { ...ROOT, 'CLAUDE.md': 'Ours.\n' },
    ['claude-code', 'copilot'],
    {},
    /Copilot is sent `AGENTS.md` twice/,
  ],
])('says what stays uncovered when %s', (_, files, agents, options, expected) => {
  expect(bridge(files, agents, options).uncovered).toMatch(expected);
});

test('does not write through a CLAUDE.md that links to some other file', () => {
  const files = { ...ROOT, 'README.md': 'About.\n', 'CLAUDE.md': link('README.md') };
  expect(Object.keys(bridge(files, ['claude-code']).written)).toEqual(['.claude/CLAUDE.md']);
});

test('never replaces a file that only this machine has', () => {
  const repo = new ScratchRepo(ROOT).write({ '.git/info/exclude': 'GEMINI.md\n', 'GEMINI.md': 'Mine.\n' });
  expect(bridgeInstructions(openRepository(repo.root).snapshot, ['gemini-cli']).changes).toEqual([]);
});

test('in any layout, the bridges silence not-loaded, lose no line and are made once', async () => {
  const content = fc.constantFrom(
    undefined,
    '',
    'Ours.\n',
    '# Title\n\nOurs.',
    '@AGENTS.md\n',
    link('AGENTS.md'),
  );
  const directory = fc.record({ 'CLAUDE.md': content, 'GEMINI.md': content });
  const layout = fc.record({ '': directory, 'pkg/': directory, 'pkg/a/': directory });
  const property = fc.asyncProperty(
    layout,
    fc.subarray([...AGENT_IDS], { minLength: 1 }),
    async (chosen, agents) => {
      const files = Object.entries(chosen).flatMap(([prefix, others]) =>
        Object.entries({ 'AGENTS.md': `Rules of ${prefix}.\n`, ...others }).map(([name, text]) => [
          prefix + name,
          text,
        ]),
      );
      const before = Snapshot.of(Object.fromEntries(files.filter(([, text]) => text !== undefined)));
      const after = before.with(bridgeInstructions(before, agents, { links: true }).changes);

      expect(await notLoaded.run(loadProject({ snapshot: after }, { agents }))).toEqual([]);
      expect(bridgeInstructions(after, agents, { links: true }).changes).toEqual([]);
      for (const path of before.files) {
        expect(after.text(path).split('\n')).toEqual(expect.arrayContaining(before.text(path).split('\n')));
      }
    },
  );
  await fc.assert(property, { seed: 7, numRuns: 200 });
});
