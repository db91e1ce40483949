import { CONFIG_PATH } from '../../src/model/layout.ts';
import { readConfig } from '../../src/project/config.ts';
import { openRepository } from '../../src/repo/repository.ts';
import { Snapshot } from '../../src/repo/snapshot.ts';
import { ScratchRepo } from '../support/scratch-repo.ts';

const read = (text) => readConfig(Snapshot.of({ [CONFIG_PATH]: text }), () => ['cursor']);

test.each(['', '{}', '// nothing yet\n{ "limits": {}, }'])('%j gives the defaults', (text) => {
  expect(read(text)).toMatchObject({ agents: ['cursor'], language: 'en', hooks: { failClosed: true } });
});

test.each([
  ['{ "agent": [] }', 'unknown key `agent`'],
  ['{ "limits": { "tokens": "many" } }', '`limits.tokens`: expected number, received string'],
  ['{ "agents": ["claude"] }', '`agents.0`: expected one of "claude-code"'],
  ['{\n  “agents”: [codex]\n}', 'at line 2, column 14'],
  ['{ "hooks": { "packages": "some" } }', '`hooks.packages`: expected "auto", "all", "none" or a list'],
  ['[]', 'expected object, received array'],
  ['{ "version": 2, "novelty": true }', 'has format version 2, and this release reads up to version 1'],
])('%j is refused with its cause', (text, cause) => {
  expect(() => read(text)).toThrow(cause);
});

test.each([
  ['a byte-order mark and CRLF', Buffer.from('\uFEFF{\r\n"language": "zh"\r\n}\r\n')],
  ['UTF-16', Buffer.from('\uFEFF{ "language": "zh" }', 'utf16le')],
])('a config saved with %s reads the same', (_, bytes) => {
  const { snapshot } = openRepository(new ScratchRepo({ [CONFIG_PATH]: bytes }).root);
  expect(readConfig(snapshot, () => []).language).toBe('zh');
});

test('paths may be written as on Windows', () => {
  const config = read(JSON.stringify({ ignore: ['old docs\\AGENTS.md'], hooks: { packages: ['.\\web\\'] } }));
  expect([config.ignore, config.hooks.packages]).toEqual([['old docs/AGENTS.md'], ['web/']]);
});

test.each([
  ['curly quotes', '{ “agents”: [“codex”, „cursor“], “ignore": ["“a”： b，"] }'],
  ['no-break spaces', '{\n\u00a0\u00a0"agents":\u00a0["codex", "cursor"], "ignore": ["“a”： b，"] }'],
  ['full-width punctuation', '｛"agents"：\u3000［"codex"，"cursor"］，// it"s\n"ignore"：["“a”： b，"]｝'],
])('with %s it reads the same, and its strings keep theirs', (_, text) => {
  expect(read(text)).toMatchObject({ agents: ['codex', 'cursor'], ignore: ['“a”： b，'] });
});

test('a file of nothing but opening brackets is refused with its cause', () => {
  expect(() => read('['.repeat(200_000))).toThrow('is nested too deeply');
});

test('no config is the same as an empty one', () => {
  expect({ ...readConfig(Snapshot.of({}), () => ['cursor']), version: 1 }).toEqual(read('{}'));
});

test('keywords may have any letter case', () => {
  const config = read('{ "agents": ["Codex "], "language": "ZH", "checks": { "vague-rule": "Off" } }');
  expect(config).toMatchObject({ agents: ['codex'], language: 'zh', checks: { 'vague-rule': 'off' } });
});
