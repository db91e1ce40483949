/** Finds, in their given order, the items that may start with a word. */
export class WordIndex<Item> {
  private readonly byWord = new Map<string, Item[]>();
  private readonly openEnded: Item[] = [];

  /** `firstWordsOf` gives nothing for an item that may start with any word. */
  constructor(items: readonly Item[], firstWordsOf: (item: Item) => readonly string[] | undefined) {
    for (const item of items) {
      const words = firstWordsOf(item);
      if (words) for (const word of words) this.byWord.set(word, this.startingWith(word).concat([item]));
      else for (const list of [this.openEnded, ...this.byWord.values()]) list.push(item);
    }
  }

  /** Undefined when any word will do. */
  get firstWords(): string[] | undefined {
    return this.openEnded.length > 0 ? undefined : [...this.byWord.keys()];
  }

  startingWith(word: string): readonly Item[] {
    return this.byWord.get(word) ?? this.openEnded;
  }
}
