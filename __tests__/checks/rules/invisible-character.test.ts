import { invisibleCharacter } from '../../../src/checks/rules/invisible-character.ts';
import { problemsOf } from '../../support/checks.ts';

const asTags = (text: string) =>
  String.fromCodePoint(...[...text].map((letter) => 0xe0000 + letter.charCodeAt(0)));

test.each([
  [`Be brief.${asTags('hi')}`, { severity: 'error', column: 10, subject: 'U+E0068' }],
  [`🏴${asTags('a long hidden text')}`, { severity: 'error' }],
  [`a${'\u{e0100}'.repeat(4)}`, { severity: 'error' }],
  ['a\nrun \u202egnp.exe', { severity: 'error', line: 2, column: 5 }],
  [
    'Edit `ge\u200bn/`.\nAnd\u200b this.',
    { severity: 'warning', message: expect.stringContaining('1 more line') },
  ],
  ['ma\u200dke', { severity: 'warning' }],
])('reports case %#', async (text, problem) => {
  expect(await problemsOf(invisibleCharacter, { 'AGENTS.md': text })).toMatchObject([problem]);
});

test.each([
  '\ufeff# Rules',
  '👩\u200d💻 ⚠\ufe0f',
  `🏴${asTags('gbsct\x7f')}`,
  'می\u200cخواهم \u200f',
  '\u200b```sh',
  'a\u00a0b',
])('accepts case %#', async (text) => {
  expect(await problemsOf(invisibleCharacter, { 'AGENTS.md': text })).toEqual([]);
});
