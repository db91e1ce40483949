import { entriesOf, type Lexicon } from '../../vocabulary/index.ts';
import { wordAt, type Matcher } from '../../vocabulary/matcher.ts';
import { WordIndex } from '../../vocabulary/word-index.ts';
import type { Sense } from './tokens.ts';

interface Entry {
  sense: Sense;
  terms: Matcher;
}

const indexes = new Map<Lexicon, WordIndex<Entry>>();

/** The sense of the longest term that starts at `at`. */
export function senseAt(
  lexicon: Lexicon,
  text: string,
  at: number,
): { token: Sense; length: number } | undefined {
  let longest: ReturnType<typeof senseAt>;
  for (const { sense, terms } of indexFor(lexicon).startingWith(wordAt(text, at) ?? '')) {
    const length = terms.lengthAt(text, at);
    if (length > (longest?.length ?? 0)) longest = { token: sense, length };
  }
  return longest;
}

function indexFor(lexicon: Lexicon): WordIndex<Entry> {
  const index = indexes.get(lexicon) ?? new WordIndex(entriesIn(lexicon), ({ terms }) => terms.firstWords);
  indexes.set(lexicon, index);
  return index;
}

function entriesIn(lexicon: Lexicon): Entry[] {
  const table = <Key extends string>(matchers: Record<Key, Matcher>, senseOf: (key: Key) => Sense) =>
    entriesOf(matchers).map(([key, terms]) => ({ sense: senseOf(key), terms }));
  return [
    ...table(lexicon.commands, (command) => ({ type: 'action', command })),
    ...table(lexicon.gitVerbs, (command) => ({
      type: 'verb',
      verb: 'other',
      command,
      isWhole: command.startsWith('gh '),
    })),
    ...table(lexicon.wholeDeeds, (verb) => ({ type: 'verb', verb, isWhole: true })),
    ...table(lexicon.verbs, (verb) => ({ type: 'verb', verb })),
    ...table(lexicon.topics, (topic) => ({ type: 'topic', topic })),
    ...table(lexicon.jobs, (job) => ({ type: 'job', job })),
    ...table(lexicon.particles, (type) => ({ type })),
    ...table(lexicon.roles, (role) => ({ type: 'word', role })),
  ];
}
