// Repository text on its way to a terminal or a CI log.

/** Characters that move the cursor, reorder text or cannot be seen. Joiners stay, since emoji and scripts need them. */
const UNPRINTABLE = /(?![\u200c\u200d])[\p{Cc}\p{Cf}\p{Cs}]/gu;

/**
 * One line that a terminal only displays and that GitHub's runner cannot take for a workflow command.
 * The runner obeys `::` at the start of a line and `##[` anywhere in it.
 */
export function plain(text: string): string {
  return text
    .replace(/[\t\n\v\f\r\u0085\u2028\u2029]+/g, ' ')
    .replace(UNPRINTABLE, (character) => `<U+${hex(character)}>`)
    .replaceAll('##[', '##\\[')
    .replace(/^(\s*)::/, '$1\\::');
}

/** Indented JSON that is as safe in a log, and that parses back to exactly `value`. */
export function toJson(value: unknown): string {
  return JSON.stringify(value, null, 2).replaceAll('##[', '#\\u0023[');
}

function hex(character: string): string {
  return (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0');
}
