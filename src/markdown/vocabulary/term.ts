import { firstWord, firstWordsOf } from './first-words.ts';
import { compile } from './patterns.ts';

/** Where a match may end: at the end of any word, or only with the text. */
export type Ending = 'anywhere' | 'atEnd';

const SPECIAL = /[\\()[|?*+{.^$]/;
const WORD_END = "(?!(?<=[a-z0-9])[-_.']?[a-z0-9])";
const AT_WORD_END = new RegExp(WORD_END, 'y');

/** One entry of a word list. Compiling is most of a pattern's cost, so plain words never are and the rest wait. */
export class Term {
  /** Undefined when a match may begin with anything. */
  readonly firstWords: readonly string[] | undefined;
  private readonly source: string;
  private readonly isPlain: boolean;
  private readonly patterns: Partial<Record<Ending, RegExp>> = {};

  constructor(source: string) {
    this.source = source;
    this.isPlain = !SPECIAL.test(source);
    this.firstWords = this.isPlain ? [firstWord(source)] : firstWordsOf(source);
  }

  /** Where the match that starts at `start` ends, or -1. `text` comes from `lowerCase`. */
  endOfMatch(text: string, start: number, ending: Ending): number {
    if (this.isPlain) {
      const end = start + this.source.length;
      if (!text.startsWith(this.source, start)) return -1;
      AT_WORD_END.lastIndex = end;
      return (ending === 'atEnd' ? end === text.length - 1 : AT_WORD_END.test(text)) ? end : -1;
    }
    const pattern = (this.patterns[ending] ??= compile(
      this.source + (ending === 'atEnd' ? '$' : WORD_END),
      'my',
    ));
    pattern.lastIndex = start;
    return pattern.test(text) ? pattern.lastIndex : -1;
  }
}
