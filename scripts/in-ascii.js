/** ASCII is the quickest for Node to read. esbuild escapes other characters in strings, but not in regular expressions. */
export function inAscii(source) {
  return source.replace(
    /[\u0080-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}
