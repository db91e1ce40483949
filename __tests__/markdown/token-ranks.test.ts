import table from 'js-tiktoken/ranks/cl100k_base';
import { rankFinder } from '../../src/markdown/token-ranks.ts';

test('every token of the table is found, with its rank', () => {
  const rankOf = rankFinder(table.bpe_ranks);
  const [label, firstRank, ...tokens] = table.bpe_ranks.split(' ');
  expect([label, firstRank, tokens.length]).toEqual(['!', '0', 100_256]);
  expect(tokens.filter((token, rank) => rankOf(token) !== rank)).toEqual([]);
  expect(rankOf(Buffer.from('no such token').toString('base64'))).toBeUndefined();
});
