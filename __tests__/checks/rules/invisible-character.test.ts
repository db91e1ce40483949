import { invisibleCharacter } from '../../../src/checks/rules/invisible-character.ts';
import { problemsOf } from '../../support/checks.ts';

const asTags = (text: string) =>
  String.fromCodePoint(...[...text].map((letter) => 0xe0000 + letter.charCodeAt(0)));

test.each([
  ['tag characters', `Be brief.${asTags('hi')}`, { severity: 'error', column: 10, subject: 'U+E0068' }],
  ['a long text behind a flag', `🏴${asTags('a long hidden text')}`, { severity: 'error' }],
  ['a run of variation selectors', `a${'\u{e0100}'.repeat(4)}`, { severity: 'error' }],
  ['a change of direction', 'a\nrun \u202egnp.exe', { severity: 'error', line: 2, column: 5 }],
  [
    'zero-width spaces',
    'Edit `ge\u200bn/`.\nAnd\u200b this.',
    { severity: 'warning', message: expect.stringContaining('1 more line') },
  ],
  ['a joiner inside a word', 'ma\u200dke', { severity: 'warning' }],
])('reports %s', async (_, text, problem) => {
  expect(await problemsOf(invisibleCharacter, { 'AGENTS.md': text })).toMatchObject([problem]);
});

test.each([
  ['a byte-order mark', '\ufeff# Rules'],
  ['emoji', '👩\u200d💻 ⚠\ufe0f'],
  ["a region's flag", `🏴${asTags('gbsct\x7f')}`],
  ['the marks that Persian needs', 'می\u200cخواهم \u200f'],
  ['a zero-width space that escapes a fence', '\u200b```sh'],
  ['a no-break space', 'a\u00a0b'],
])('accepts %s', async (_, text) => {
  expect(await problemsOf(invisibleCharacter, { 'AGENTS.md': text })).toEqual([]);
});
