// Compiling its patterns would be most of the reader's time. These functions make V8 do it once for each, not four times.

/** V8 compiles a pattern anew for Latin-1 texts. With this line break at its end, no text is one. */
const END_MARK = '\u2028';
/** Given a long text first, V8 skips its bytecode stage. */
const LONG_TEXT = END_MARK.repeat(1000);

/** A pattern for texts from `lowerCase`. It needs the flag `m` for `$` to match. */
export function compile(source: string, flags: string): RegExp {
  const pattern = new RegExp(source, flags);
  pattern.test(LONG_TEXT);
  return pattern;
}

let lastText = '';
let lastLowered = END_MARK;

/** `text` character for character, and then one more. One text is held against several patterns in a row. */
export function lowerCase(text: string): string {
  if (text !== lastText) {
    const lowered = (text + END_MARK).toLowerCase();
    lastText = text;
    // Only "İ" has a longer lower case.
    lastLowered =
      lowered.length > text.length + 1 ? (text.replaceAll('İ', 'I') + END_MARK).toLowerCase() : lowered;
  }
  return lastLowered;
}
