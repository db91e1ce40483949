/** A token's rank, from its bytes in base64. */
export type RankOf = (token: string) => number | undefined;

const SPACE = 0x20;
/** Base64 comes in groups of four characters, which are hashed as one number. */
const GROUP = 4;
/** Twice as many slots as the table has tokens, so that a search ends soon. */
const SLOT_BITS = 18;
const SLOT_MASK = 2 ** SLOT_BITS - 1;

/**
 * Looks tokens up in js-tiktoken's table where they stand. Cutting it into 100,000 strings for a Map would take
 * longer than the rest of `lint`. The table is "! 0 " and then the tokens by rank, with a space between them.
 */
export function rankFinder(table: string): RankOf {
  const bytes = Buffer.from(`${table} `, 'latin1');
  const groups = new DataView(bytes.buffer, bytes.byteOffset);
  // Both are by slot. No token starts at 0, so that marks a free one.
  const starts = new Int32Array(SLOT_MASK + 1);
  const ranks = new Int32Array(SLOT_MASK + 1);
  for (let at = '! 0 '.length, rank = 0; at < bytes.length; at++, rank++) {
    const start = at;
    let hash = 0;
    for (; bytes[at] !== SPACE; at += GROUP) hash = mix(hash, groups.getInt32(at));
    let slot = slotOf(hash);
    while (starts[slot] !== 0) slot = (slot + 1) & SLOT_MASK;
    starts[slot] = start;
    ranks[slot] = rank;
  }

  return (token) => {
    let hash = 0;
    for (let at = 0; at < token.length; at += GROUP) hash = mix(hash, groupAt(token, at));
    for (let slot = slotOf(hash), start; (start = starts[slot]); slot = (slot + 1) & SLOT_MASK) {
      if (bytes[start + token.length] === SPACE && table.startsWith(token, start)) return ranks[slot];
    }
    return undefined;
  };
}

function groupAt(text: string, at: number): number {
  return (
    (text.charCodeAt(at) << 24) |
    (text.charCodeAt(at + 1) << 16) |
    (text.charCodeAt(at + 2) << 8) |
    text.charCodeAt(at + 3)
  );
}

function mix(hash: number, group: number): number {
  return Math.imul(hash ^ group, 0x9e3779b1);
}

function slotOf(hash: number): number {
  return hash >>> (32 - SLOT_BITS);
}
