import { encodeText } from '../../src/repo/text.ts';
import { parseAnswers } from '../../src/scaffold/answers.ts';

const TEXT = `{
  "commands": [{ "purpose": "test", "command": "npm test", "directory": "web/caf\u00e9" }],
  "never": [{ "restriction": { "type": "path", "paths": ["app/[id]/"] }, "why": "it is frozen" }],
  "children": ["web/caf\u00e9"]
}
`;

const parse = (content) => parseAnswers('answers.json', Buffer.from(content));

test.each([
  ['a byte-order mark', encodeText(TEXT, 'utf-8-bom')],
  ['UTF-16', encodeText(TEXT, 'utf-16be')],
  ['CRLF and tabs', TEXT.replaceAll('\n', '\r\n').replaceAll('  ', '\t')],
  ['no-break spaces in a text', TEXT.replace('npm test', 'npm\u00a0test').replace('it is', 'it\u00a0is')],
  ['curly quotes', TEXT.replace(/"(.*?)"/g, '“$1”')],
  ['full-width punctuation', TEXT.replaceAll(': ', '：').replaceAll(', ', '，')],
  ['decomposed accents', TEXT.normalize('NFD')],
  ['backslashes', TEXT.replaceAll('/', '\\\\')],
  ['a leading ./ and a final /', TEXT.replaceAll('web/caf\u00e9', './web/caf\u00e9/')],
  ['a keyword in full-width capitals', TEXT.replace('"test"', '" Ｔｅｓｔ"')],
  ['a command in backticks', TEXT.replace('npm test', '`npm test`')],
  ['a comment and a trailing comma', `// Ours\n${TEXT.replace(']\n}', '],\n}')}`],
])('answers with %s read the same', (_, content) => {
  expect(parse(content)).toEqual(parse(TEXT));
});

test.each([
  ['a legacy encoding', Buffer.from(TEXT, 'latin1'), 'not UTF-8 or UTF-16'],
  ['single backslashes', TEXT.replace('app/', 'app\\'), 'line 3'],
  ['an unknown keyword', TEXT.replace('"test"', '"check"'), '`commands.0.purpose`'],
  [
    'a mistyped verb',
    TEXT.replace('"path",', '"path", "verbs": ["write"],'),
    '`never.0.restriction.verbs.0`',
  ],
  ['a mistyped note', TEXT.replace('"why"', '"reason"'), '`never.0.reason`'],
  ['two lines as a command', TEXT.replace('npm test', 'a\\nb'), 'expected one line'],
  ['a control character', TEXT.replace('npm test', 'npm \\u001B[2J'), 'control characters'],
  ['a later version', '{ "version": 9 }', 'format version 9'],
])('answers with %s are refused with the cause', (_, content, cause) => {
  expect(() => parse(content)).toThrow(cause);
});
