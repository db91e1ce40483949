import type { TiktokenBPE } from 'js-tiktoken/lite';

export type CountTokens = (text: string) => number;

/** The count of a longer text is extrapolated from this much of it. */
const SAMPLE_LENGTH = 200_000;

/** Merging is quadratic in the length of a piece, so long pieces are cut to about 32 bytes. */
const SHORT_RUN = /[\0-\x7f]{1,32}|[^]{1,11}/gu;
const LONGEST_PIECE_BYTES = 32;

/** The table starts with the most common tokens, and this much of it covers most words of English. */
const COMMON_TABLE_LENGTH = 200_000;

let bound: Promise<CountTokens> | undefined;
let counter: Promise<CountTokens> | undefined;

/** Estimates with js-tiktoken's cl100k_base. */
export function tokenCounter(): Promise<CountTokens> {
  return (counter ??= loadCounter());
}

/** Gives a number that the count cannot exceed, at a fraction of its cost. A text's bytes are a cheaper bound still. */
export function tokenBound(): Promise<CountTokens> {
  return (bound ??= loadBound());
}

async function loadBound(): Promise<CountTokens> {
  const { default: table } = await import('js-tiktoken/ranks/cl100k_base');
  const common = new Set(table.bpe_ranks.slice(0, COMMON_TABLE_LENGTH).split(' ').slice(2, -1));
  const splitter = new RegExp(table.pat_str, 'gu');
  const atMost = (piece: string) => {
    const bytes = Buffer.from(piece);
    return bytes.length <= LONGEST_PIECE_BYTES && common.has(bytes.toString('base64')) ? 1 : bytes.length;
  };
  return (text) =>
    text.length > SAMPLE_LENGTH
      ? Infinity
      : (text.match(splitter) ?? []).reduce((sum, piece) => sum + atMost(piece), 0);
}

/**
 * An encoder for the whole table takes half a second and over 100 MB to build. Most words are one token, which a
 * look-up shows; the rest go to an encoder that knows only the tokens that can occur in them.
 */
async function loadCounter(): Promise<CountTokens> {
  const [{ Tiktoken }, { default: table }] = await Promise.all([
    import('js-tiktoken/lite'),
    import('js-tiktoken/ranks/cl100k_base'),
  ]);
  const ranks = readRanks(table);
  const splitter = new RegExp(table.pat_str, 'gu');
  const counts = new Map<string, number>();

  const learn = (pieces: readonly string[]) => {
    const compound: string[] = [];
    for (const piece of new Set(pieces)) {
      if (counts.has(piece)) continue;
      if (ranks.has(Buffer.from(piece).toString('base64'))) counts.set(piece, 1);
      else compound.push(piece);
    }
    if (compound.length === 0) return;
    const encoder = new Tiktoken({
      ...table,
      pat_str: '[^]+',
      bpe_ranks: ranksWithin(compound, ranks),
    });
    for (const piece of compound) counts.set(piece, encoder.encode(piece, [], []).length);
  };

  return (text) => {
    const sample = text.slice(0, SAMPLE_LENGTH);
    const pieces = (sample.match(splitter) ?? []).flatMap(shorten);
    learn(pieces);
    const total = pieces.reduce((sum, piece) => sum + (counts.get(piece) ?? 0), 0);
    return sample === text ? total : Math.round((total * text.length) / sample.length);
  };
}

function shorten(piece: string): string | string[] {
  return Buffer.byteLength(piece) > LONGEST_PIECE_BYTES ? (piece.match(SHORT_RUN) ?? []) : piece;
}

/** From each token, in base64, to its rank. A line of the table is a label, its first rank and its tokens. */
function readRanks(table: TiktokenBPE): Map<string, number> {
  const ranks = new Map<string, number>();
  for (const line of table.bpe_ranks.split('\n')) {
    const fields = line.split(' ');
    const first = Number(fields[1]);
    for (let at = 2; at < fields.length; at++) ranks.set(fields[at] ?? '', first + at - 2);
  }
  return ranks;
}

/** The table cut down to the tokens that are part of one of `pieces`. */
function ranksWithin(pieces: readonly string[], ranks: ReadonlyMap<string, number>): string {
  const lines = new Map<number, string>();
  for (const bytes of pieces.map((piece) => Buffer.from(piece))) {
    for (let start = 0; start < bytes.length; start++) {
      for (let end = start + 1; end <= bytes.length; end++) {
        const token = bytes.toString('base64', start, end);
        const rank = ranks.get(token);
        if (rank !== undefined && !lines.has(rank)) lines.set(rank, `! ${rank} ${token}`);
      }
    }
  }
  return [...lines.values()].join('\n');
}
