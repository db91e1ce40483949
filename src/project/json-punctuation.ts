const STRING = /"(?:[^"\\\n]|\\.)*"/;
const COMMENT = /\/\/.*|\/\*[^]*?(?:\*\/|$)/;
const CURLY_STRING = /[“”„＂](?:[^"“”＂\\\n]|\\.)*["“”＂]/;
const WIDE_PUNCTUATION = /[\u00a0\u202f\u3000：，｛｝［］]/;

// Strings and comments are matched so that what they hold is left alone.
const PIECE = new RegExp(
  `${STRING.source}|${COMMENT.source}|(${CURLY_STRING.source})|(${WIDE_PUNCTUATION.source})`,
  'g',
);

/**
 * JSON that went through a word processor, a web page or a Chinese input method, with the quotes, spaces and
 * punctuation that were meant. Every character keeps its offset.
 */
export function withPlainPunctuation(json: string): string {
  return json.replace(PIECE, (piece, curlyString?: string, punctuation?: string) => {
    if (curlyString) return `"${curlyString.slice(1, -1)}"`;
    return punctuation?.normalize('NFKC') ?? piece;
  });
}
