// Reads just enough of a term's pattern to know how a match can begin, so that the pattern need not be compiled
// until a text has such a word.

/** A group's opening, a class, an escape, a quantifier, plain text that no quantifier follows, or one character. */
const PART = /\(\?<?[:=!]|\[[^\]]*\]|\\.|[?*+]\??|\{[\d,]+\}|[^\\()[|?*+{.^$]+(?![?*+{])|./g;
const QUANTIFIER = /^[?*+{]/;
const OPEN_ENDED = /^(?:\.|\\[a-zA-Z]|\[\^|\[.*(?:\\|.-.))/;
const FIRST_WORD = /^[a-z0-9]+|^./;
const UNFINISHED_WORD = /^[a-z0-9]*$/;

interface Reading {
  parts: string[];
  at: number;
  /** The first words that are known to their end. */
  finished: Set<string>;
  isOpenEnded: boolean;
}

/** A run of Latin letters and digits, or else one character. */
export function firstWord(text: string): string {
  return FIRST_WORD.exec(text)?.[0] ?? '';
}

/** Every first word that a match of `pattern` can have, or nothing when they cannot be listed. */
export function firstWordsOf(pattern: string): string[] | undefined {
  const reading: Reading = {
    parts: pattern.match(PART) ?? [],
    at: 0,
    finished: new Set(),
    isOpenEnded: false,
  };
  const words = [...afterAlternatives(reading, ['']), ...reading.finished];
  return reading.isOpenEnded || words.includes('') ? undefined : [...new Set(words)];
}

/** Each of these functions takes the unfinished first words before a part of the pattern and returns those after it. */
function afterAlternatives(reading: Reading, before: string[]): string[] {
  let done: string[] = [];
  let current = before;
  for (let part; (part = reading.parts[reading.at++]) !== undefined && part !== ')';) {
    if (part === '|') {
      done = done.concat(current);
      current = before;
    } else current = afterQuantified(reading, part, current);
  }
  return done.concat(current);
}

function afterQuantified(reading: Reading, part: string, before: string[]): string[] {
  const after = afterPart(reading, part, before);
  const quantifier = reading.parts[reading.at] ?? '';
  if (before.length === 0 || !QUANTIFIER.test(quantifier)) return after;
  reading.at++;
  if (!quantifier.startsWith('?') && after.length > 0) reading.isOpenEnded = true;
  return quantifier.startsWith('+') ? after : after.concat(before);
}

function afterPart(reading: Reading, part: string, before: string[]): string[] {
  if (part === '(?:') return afterAlternatives(reading, before);
  // What looks ahead or behind only rules matches out.
  if (part.startsWith('(')) afterAlternatives(reading, []);
  if (before.length === 0 || /^[(^$]|^\\b/.test(part)) return before;
  if (OPEN_ENDED.test(part)) reading.isOpenEnded = true;
  const choices = part.startsWith('[') ? part.slice(1, -1).split('') : [part.replace('\\', '')];
  const after: string[] = [];
  for (const start of before) {
    for (const choice of choices) {
      if (UNFINISHED_WORD.test(start + choice)) after.push(start + choice);
      else reading.finished.add(firstWord(start + choice));
    }
  }
  return after;
}
