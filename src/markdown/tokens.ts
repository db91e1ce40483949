import { rankFinder, type RankOf } from './token-ranks.ts';

export type CountTokens = (text: string) => number;

/** The count of a longer text is extrapolated from this much of it. */
const SAMPLE_LENGTH = 200_000;

/** Merging is quadratic in the length of a piece, so a longer one is cut. */
const LONGEST_PIECE_BYTES = 256;

let counter: Promise<CountTokens> | undefined;

/**
 * Estimates with js-tiktoken's cl100k_base. Its own encoder takes half a second and over 100 MB to build, so only
 * its table is used; a test compares the counts.
 */
export function tokenCounter(): Promise<CountTokens> {
  return (counter ??= loadCounter());
}

async function loadCounter(): Promise<CountTokens> {
  const { default: table } = await import('js-tiktoken/ranks/cl100k_base');
  const rankOf = rankFinder(table.bpe_ranks);
  const splitter = new RegExp(table.pat_str, 'gu');
  const tokensInPiece = remembering((piece) => countPiece(Buffer.from(piece), rankOf));

  // Whole texts recur too: the root's files are part of every session.
  return remembering((text) => {
    const sample = text.slice(0, SAMPLE_LENGTH);
    let total = 0;
    for (const piece of sample.match(splitter) ?? []) total += tokensInPiece(piece);
    return sample === text ? total : Math.round((total * text.length) / sample.length);
  });
}

function remembering(countTokens: CountTokens): CountTokens {
  const known = new Map<string, number>();
  return (text) => {
    const tokens = known.get(text) ?? countTokens(text);
    known.set(text, tokens);
    return tokens;
  };
}

function countPiece(bytes: Buffer, rankOf: RankOf): number {
  if (rankOf(bytes.toString('base64')) !== undefined) return 1;
  let count = 0;
  for (let at = 0; at < bytes.length; at += LONGEST_PIECE_BYTES) {
    count += countAfterMerging(bytes.subarray(at, at + LONGEST_PIECE_BYTES), rankOf);
  }
  return count;
}

/** Byte-pair encoding: the two neighbours that make the best-ranked token are joined, until no two make one. */
function countAfterMerging(bytes: Buffer, rankOf: RankOf): number {
  const cuts = Array.from({ length: bytes.length + 1 }, (_, at) => at);
  const rankOfPair = (first: number) =>
    first + 2 < cuts.length
      ? (rankOf(bytes.toString('base64', cuts[first], cuts[first + 2])) ?? Infinity)
      : Infinity;
  const pairRanks = cuts.map(rankOfPair);
  for (let best; (best = Math.min(...pairRanks)) < Infinity;) {
    const first = pairRanks.indexOf(best);
    cuts.splice(first + 1, 1);
    pairRanks.splice(first, 2, rankOfPair(first));
    if (first > 0) pairRanks[first - 1] = rankOfPair(first - 1);
  }
  return cuts.length - 1;
}
