import fs from 'node:fs';
import fc from 'fast-check';
import { Tiktoken } from 'js-tiktoken/lite';
import table from 'js-tiktoken/ranks/cl100k_base';
import { tokenCounter } from '../../src/markdown/tokens.ts';

const whole = new Tiktoken(table);
const reference = (text: string) => whole.encode(text, [], []).length;

test.each([
  ['nothing', ''],
  ['a licence', fs.readFileSync(new URL('../../LICENSE', import.meta.url), 'utf8')],
  ['Markdown', '## Never\r\n\r\n- Never edit `proto/gen/**/*.pb.go`; run `buf generate`. 🚫 Naïve façade.\n'],
  ['a special token', 'Say <|endoftext|> aloud.'],
  ['short Chinese clauses', '不要修改生成的文件。提交之前，先运行测试。'],
])('counts %s as the whole encoder does', async (_, text) => {
  expect((await tokenCounter())(text)).toBe(reference(text));
});

test.each([
  ['Japanese without punctuation', 'マイグレーションファイルを直接編集してはいけません'.repeat(8)],
  ['one long word', 'supercalifragilistic'.repeat(20)],
])('is within a tenth of the whole encoder on %s', async (_, text) => {
  expect(Math.abs((await tokenCounter())(text) / reference(text) - 1)).toBeLessThan(0.1);
});

test.each(['a', ' ', '-', '规'])(
  'gets through a million times %j, in proportion to a short run',
  async (character) => {
    const count = await tokenCounter();
    expect(count(character.repeat(1_000_000)) / count(character.repeat(10_000))).toBeCloseTo(100, -1);
  },
);

test('counts any text of short words as the whole encoder does', async () => {
  const count = await tokenCounter();
  const word = fc.oneof(
    fc.string({ unit: 'grapheme' }),
    fc.lorem(),
    fc.string({ maxLength: 60, size: 'max' }),
  );
  fc.assert(
    fc.property(fc.array(word), (words) => count(words.join(' a ')) === reference(words.join(' a '))),
    { seed: 3, numRuns: 300 },
  );
});
