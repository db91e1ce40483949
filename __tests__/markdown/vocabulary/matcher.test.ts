import { Matcher } from '../../../src/markdown/vocabulary/matcher.ts';

describe('a list of terms', () => {
  const terms = new Matcher(['commit, check(?:ed)? in', '提交']);

  test.each([
    ['Then COMMIT it', { start: 5, end: 11 }],
    ['İ checked in', { start: 2, end: 12 }],
    ['不要提交', { start: 2, end: 4 }],
    ['a pre-commit hook', undefined],
    ['commitment', undefined],
    ['commit.gpgsign', undefined],
  ])('in %j, finds %j', (text, match) => expect(terms.find(text)).toEqual(match));

  test('tells a match at the start, at the end and as a whole', () => {
    const places = (text: string) => [terms.starts(text), terms.ends(text), terms.is(text)];
    expect(['commit it', 'then check in', 'commit'].map(places)).toEqual([
      [true, false, false],
      [false, true, false],
      [true, true, true],
    ]);
  });
});
