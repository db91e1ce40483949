import { ENGLISH } from './en.ts';
import { JAPANESE } from './ja.ts';
import { Matcher } from './matcher.ts';
import type { Terms, Vocabulary } from './vocabulary.ts';
import { CHINESE, TRADITIONAL } from './zh.ts';

/** Kana, or a word that Chinese spells otherwise. */
const ONLY_JAPANESE = /[\u3041-\u3096\u30a1-\u30fa]|編集|変更|厳禁|実行|削除|^要確認/g;
const HAN = /[\u4e00-\u9fff]/g;
const SIMPLIFIED = new Map((TRADITIONAL.match(/../g) ?? []).map((pair) => [pair.charAt(0), pair.charAt(1)]));

type Table = Exclude<keyof Vocabulary, 'verbLast'>;

export type Lexicon = { [T in Table]: Record<keyof Vocabulary[T], Matcher> } & Pick<Vocabulary, 'verbLast'>;

/** Chinese and Japanese writers mix in English words, so their lexicons hold English too. */
function lexiconOf(...vocabularies: [Vocabulary, ...Vocabulary[]]): Lexicon {
  const merge = <T extends Table>(table: T) => {
    const tables = vocabularies.map((vocabulary) => vocabulary[table] as Record<string, Terms | undefined>);
    const matchers = Object.keys(ENGLISH[table]).map((key) => [
      key,
      new Matcher(tables.map((terms) => terms[key] ?? '').join(', ')),
    ]);
    return Object.fromEntries(matchers) as Record<keyof Vocabulary[T], Matcher>;
  };
  return {
    verbLast: vocabularies[0].verbLast,

    tiers: merge('tiers'),
    notes: merge('notes'),
    cues: merge('cues'),
    verbs: merge('verbs'),
    particles: merge('particles'),
    topics: merge('topics'),
    commands: merge('commands'),
  };
}

const LEXICONS = {
  en: lexiconOf(ENGLISH),
  zh: lexiconOf(CHINESE, ENGLISH),
  ja: lexiconOf(JAPANESE, ENGLISH),
};

/** The lexicon for `text`, and the text in the spelling of its terms, character for character. */
export function inItsLanguage(text: string): { text: string; lexicon: Lexicon } {
  // The notes after a rule may be in another language.
  const [statement = ''] = text.split(/。\p{L}{1,8}:/u, 1);
  const [japanese = 0, han = 0] = [ONLY_JAPANESE, HAN].map((letters) => statement.match(letters)?.length);
  // Chinese may quote a Japanese word.
  if (japanese * 6 > han) return { text, lexicon: LEXICONS.ja };
  if (han === 0) return { text, lexicon: LEXICONS.en };
  return { text: text.replace(HAN, (letter) => SIMPLIFIED.get(letter) ?? letter), lexicon: LEXICONS.zh };
}

export function entriesOf<Key extends string>(table: Record<Key, Matcher>): [Key, Matcher][] {
  return Object.entries(table) as [Key, Matcher][];
}
