import { loadedFiles } from '../../../src/agents/loading/index.ts';
import { Snapshot } from '../../../src/repo/snapshot.ts';
import { link } from '../../support/files.ts';
import { filesWithText, IMPORT, importChain, loadOrder, ROOT_AND_PACKAGE } from './layouts.ts';

const SETTING = { '.gemini/settings.json': '{"context":{"fileName":"AGENTS.md"}}' };

test.each([
  ['AGENTS.md alone', ROOT_AND_PACKAGE, '', '-AGENTS.md:unknown-name -pkg/AGENTS.md:unknown-name'],
  ['the setting', { ...ROOT_AND_PACKAGE, ...SETTING }, '', 'AGENTS.md +pkg/AGENTS.md'],
  [
    'the setting, from below',
    { ...ROOT_AND_PACKAGE, ...SETTING },
    'pkg',
    '-AGENTS.md:unknown-name -pkg/AGENTS.md:unknown-name',
  ],
  [
    'the setting and an import',
    { ...filesWithText('AGENTS.md'), ...SETTING, 'GEMINI.md': IMPORT },
    '',
    'AGENTS.md GEMINI.md AGENTS.md',
  ],
  [
    'the setting and a link',
    { ...filesWithText('AGENTS.md'), ...SETTING, 'GEMINI.md': link('AGENTS.md') },
    '',
    'AGENTS.md',
  ],
  [
    'six hops',
    { 'GEMINI.md': '@./1.md', ...importChain(6) },
    'pkg',
    'GEMINI.md 1.md 2.md 3.md 4.md 5.md -6.md:too-deep',
  ],
])('what it loads with %s', (_, files, start, expected) => {
  expect(loadOrder('gemini-cli', files, start)).toBe(expected);
});

test('files that all import each other are recorded at most twice', () => {
  const names = Array.from({ length: 30 }, (_, at) => `f${at}.md`);
  const all = names.map((name) => `@${name}`).join('\n');
  const snapshot = Snapshot.of(Object.fromEntries(['GEMINI.md', ...names].map((name) => [name, all])));
  expect(loadedFiles('gemini-cli', snapshot, '').length).toBeLessThanOrEqual(61);
});
