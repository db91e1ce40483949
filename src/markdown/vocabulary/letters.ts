// Unicode properties such as \p{L} take V8 milliseconds to compile, in each pattern that has one.

/** For use inside a character class: the alphabets, kana, Han characters and Hangul. */
export const LETTERS = String.raw`a-zA-Z\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u1fff\u3005\u3041-\u3096\u30a1-\u30fa\u30fc\u3400-\ud7ff\ud840-\ud87f`;

export const LETTER = new RegExp(`[${LETTERS}]`);
