import { compile, lowerCase } from './patterns.ts';
import { Term, type Ending } from './term.ts';
import type { Terms } from './vocabulary.ts';
import { WordIndex } from './word-index.ts';

export interface Match {
  start: number;
  end: number;
}

/** In "pre-commit", no word starts at "commit". */
const WORD_HERE = /(?<![a-z0-9][-_]?)[a-z0-9]+|[^a-z0-9]/y;

/** Looks for a list of terms, by the first word of each. */
export class Matcher {
  private readonly lists: readonly Terms[];
  private opening: RegExp | undefined;
  private built: WordIndex<Term> | undefined;

  constructor(lists: readonly Terms[]) {
    this.lists = lists;
  }

  find(text: string): Match | undefined {
    return this.search(text, 'anywhere', 1)[0];
  }

  all(text: string): Match[] {
    return this.search(text, 'anywhere', Infinity);
  }

  removeFrom(text: string): string {
    let [rest, from] = ['', 0];
    for (const { start, end } of this.all(text)) {
      rest += text.slice(from, Math.max(start, from));
      from = Math.max(end, from);
    }
    return rest + text.slice(from);
  }

  /** The length of the term that starts at `index`, or 0. */
  lengthAt(text: string, index: number): number {
    return Math.max(this.endOfMatch(lowerCase(text), index, 'anywhere') - index, 0);
  }

  starts(text: string): boolean {
    return this.lengthAt(text, 0) > 0;
  }

  ends(text: string): boolean {
    return this.search(text.trimEnd(), 'atEnd', 1).length > 0;
  }

  is(text: string): boolean {
    return this.endOfMatch(lowerCase(text), 0, 'atEnd') >= 0;
  }

  get firstWords(): string[] | undefined {
    return this.index.firstWords;
  }

  private get index(): WordIndex<Term> {
    return (this.built ??= indexOf(this.lists));
  }

  private search(text: string, ending: Ending, most: number): Match[] {
    const lowered = lowerCase(text);
    const opening = (this.opening ??= anyOf(this.firstWords));
    const matches: Match[] = [];
    opening.lastIndex = 0;
    for (let word; matches.length < most && (word = opening.exec(lowered));) {
      const end = this.endOfMatch(lowered, word.index, ending);
      if (end >= 0) matches.push({ start: word.index, end });
    }
    return matches;
  }

  private endOfMatch(lowered: string, start: number, ending: Ending): number {
    const word = wordIn(lowered, start);
    if (word === undefined) return -1;
    for (const term of this.index.startingWith(word)) {
      const end = term.endOfMatch(lowered, start, ending);
      if (end >= 0) return end;
    }
    return -1;
  }
}

/** The word that starts at `index`, in lower case. */
export function wordAt(text: string, index: number): string | undefined {
  return wordIn(lowerCase(text), index);
}

function wordIn(lowered: string, index: number): string | undefined {
  WORD_HERE.lastIndex = index;
  return WORD_HERE.exec(lowered)?.[0];
}

function indexOf(lists: readonly Terms[]): WordIndex<Term> {
  const longestFirst = lists
    .join(', ')
    .split(/,\s+/)
    .filter(Boolean)
    .sort((a, b) => b.length - a.length);
  return new WordIndex(
    longestFirst.map((source) => new Term(source)),
    (term) => term.firstWords,
  );
}

/** Finds where a term may start. */
function anyOf(words: readonly string[] | undefined): RegExp {
  if (!words) return /[a-z0-9]+|\S/g;
  const latin = words.filter((word) => /^[a-z0-9]/.test(word));
  const others = words.filter((word) => !latin.includes(word)).join('');
  return compile(
    `(?<![a-z0-9])(?:${latin.join('|') || '[]'})(?![a-z0-9])|[${others.replace(/[\\\]^-]/g, '\\$&')}]`,
    'g',
  );
}
