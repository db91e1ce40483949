import { ENGLISH } from './en.ts';
import { Hints } from './hints.ts';
import { JAPANESE } from './ja.ts';
import { LETTERS } from './letters.ts';
import { Matcher } from './matcher.ts';
import type { PartialVocabulary, Terms, Vocabulary } from './vocabulary.ts';
import { simplified } from './traditional.ts';
import { CHINESE } from './zh.ts';

const KANA = /[\u3041-\u3096\u30a1-\u30fa]/g;
/** Words that Chinese spells otherwise. */
const JAPANESE_WORD = /編集|変更|厳禁|実行|削除|^要確認/;
const CHINESE_WORD = /[的了是请請]/;
const HAN = /[\u4e00-\u9fff]/g;
const KANA_OR_HAN = /[\u3041-\u30fa\u4e00-\u9fff]/;
const FIRST_NOTE = new RegExp(`。[${LETTERS}]{1,8}:`);

/** They mark an item as wrong in any language. */
export const CROSSES = ['❌', '✗', '✘', '⛔'];

type Table = Exclude<keyof Vocabulary, 'verbLast' | 'hints'>;

export type Lexicon = { [T in Table]: Record<keyof Vocabulary[T], Matcher> } & {
  verbLast: boolean;
  hints: Hints;
};

/** Chinese and Japanese writers mix in English words, so their lexicons hold English too. */
function lexiconOf(...vocabularies: [PartialVocabulary, ...PartialVocabulary[]]): Lexicon {
  const merge = <T extends Table>(table: T) => {
    const tables = vocabularies.map((vocabulary) => vocabulary[table] as Record<string, Terms | undefined>);
    const matchers = Object.keys(ENGLISH[table]).map((key) => [
      key,
      new Matcher(tables.map((terms) => terms[key] ?? '')),
    ]);
    return Object.fromEntries(matchers) as Record<keyof Vocabulary[T], Matcher>;
  };
  return {
    verbLast: vocabularies[0].verbLast,
    hints: new Hints([...vocabularies.map(({ hints }) => hints), `^[${CROSSES.join('')}]`]),
    tiers: merge('tiers'),
    notes: merge('notes'),
    cues: merge('cues'),
    verbs: merge('verbs'),
    wholeDeeds: merge('wholeDeeds'),
    particles: merge('particles'),
    topics: merge('topics'),
    jobs: merge('jobs'),
    commands: merge('commands'),
    gitVerbs: merge('gitVerbs'),
    roles: merge('roles'),
  };
}

const english = lexiconOf(ENGLISH);
let chinese: Lexicon | undefined;
let japanese: Lexicon | undefined;

/** The lexicon for `text`, and the text in the spelling of its terms, character for character. */
export function inItsLanguage(text: string): { text: string; lexicon: Lexicon } {
  if (!KANA_OR_HAN.test(text)) return { text, lexicon: english };
  // The notes after a rule may be in another language.
  const [statement = ''] = text.split(FIRST_NOTE, 1);
  if (isJapanese(statement)) return { text, lexicon: (japanese ??= lexiconOf(JAPANESE, ENGLISH)) };
  if (statement.search(HAN) < 0) return { text, lexicon: english };
  return { text: simplified(text), lexicon: (chinese ??= lexiconOf(CHINESE, ENGLISH)) };
}

/** Chinese may quote a Japanese word. */
function isJapanese(text: string): boolean {
  const count = (letters: RegExp) => text.match(letters)?.length ?? 0;
  return count(KANA) * 6 > count(HAN) || (JAPANESE_WORD.test(text) && !CHINESE_WORD.test(text));
}

export function entriesOf<Key extends string>(table: Record<Key, Matcher>): [Key, Matcher][] {
  return Object.entries(table) as [Key, Matcher][];
}
