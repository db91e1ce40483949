import { firstWordsOf } from '../../../src/markdown/vocabulary/first-words.ts';
import { Matcher } from '../../../src/markdown/vocabulary/matcher.ts';

test.each([
  ['edit(?:s|ed)?(?: to)?', ['edit', 'edited', 'edits']],
  ['(?:the |an? )?hooks?', ['a', 'an', 'hook', 'hooks', 'the']],
  ['(?<=^|[,] )ask .*', ['ask']],
  ['authori[sz]e', ['authorise', 'authorize']],
  ['(?:very ){0,2}old', ['old', 'very']],
  ['e\\.g\\.?', ['e']],
  ['请?(?:改用|使用)', ['使', '改', '请']],
  ['ban\\w+', undefined],
  ['.*时$', undefined],
  ['(?:a|b)?', undefined],
])('the first words of %s', (pattern, words) => expect(firstWordsOf(pattern)?.sort()).toEqual(words));

describe('a list of terms', () => {
  const terms = new Matcher(['commit, check(?:ed)? in', '提交']);

  test.each([
    ['Then COMMIT it', { start: 5, end: 11 }],
    ['İ checked in', { start: 2, end: 12 }],
    ['不要提交', { start: 2, end: 4 }],
    ['a pre-commit hook', undefined],
    ['commitment', undefined],
    ['commit.gpgsign', undefined],
  ])('in %j', (text, match) => expect(terms.find(text)).toEqual(match));

  test('at the start, at the end and as a whole', () => {
    const places = (text: string) => [terms.starts(text), terms.ends(text), terms.is(text)];
    expect(['commit it', 'then check in', 'commit'].map(places)).toEqual([
      [true, false, false],
      [false, true, false],
      [true, true, true],
    ]);
  });
});
