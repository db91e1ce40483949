import { firstWordsOf } from '../../../src/markdown/vocabulary/first-words.ts';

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
