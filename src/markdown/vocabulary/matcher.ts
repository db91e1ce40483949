import type { Terms } from './vocabulary.ts';

const WORD_START = '(?<![a-z0-9][-_]?(?=[a-z0-9]))';
const WORD_END = "(?!(?<=[a-z0-9])[-_.']?[a-z0-9])";

const LONG_TEXT = `${'\n'.repeat(1000)}\ue000`;

export interface Match {
  start: number;
  end: number;
}

const MODES = {
  anywhere: { flag: 'g', anchor: '' },
  atIndex: { flag: 'y', anchor: '' },
  atEnd: { flag: 'g', anchor: '$' },
  whole: { flag: 'y', anchor: '$' },
};

type Mode = keyof typeof MODES;

/** Looks for a list of terms. Compiling patterns is most of the reader's time, so each waits until it is needed. */
export class Matcher {
  private readonly terms: Terms;
  private readonly compiled = new Map<Mode, RegExp>();

  constructor(terms: Terms) {
    this.terms = terms;
  }

  find(text: string, from = 0): Match | undefined {
    return this.exec('anywhere', text, from);
  }

  all(text: string): Match[] {
    const matches: Match[] = [];
    for (let match = this.find(text); match; match = this.find(text, match.start + 1)) matches.push(match);
    return matches;
  }

  /** The length of the term that starts at `index`, or 0. */
  lengthAt(text: string, index: number): number {
    return (this.exec('atIndex', text, index)?.end ?? index) - index;
  }

  starts(text: string): boolean {
    return this.lengthAt(text, 0) > 0;
  }

  ends(text: string): boolean {
    return this.exec('atEnd', text.trimEnd(), 0) !== undefined;
  }

  is(text: string): boolean {
    return this.exec('whole', text, 0) !== undefined;
  }

  private exec(mode: Mode, text: string, from: number): Match | undefined {
    let pattern = this.compiled.get(mode);
    if (!pattern) this.compiled.set(mode, (pattern = compile(this.terms, mode)));
    pattern.lastIndex = from;
    const match = pattern.exec(lowerCase(text));
    return match ? { start: match.index, end: pattern.lastIndex } : undefined;
  }
}

function compile(terms: Terms, mode: Mode): RegExp {
  const { flag, anchor } = MODES[mode];
  const longestFirst = terms
    .split(/,\s+/)
    .filter(Boolean)
    .sort((a, b) => b.length - a.length);
  const pattern = new RegExp(
    `${WORD_START}(?:${longestFirst.join('|') || '(?!)'})${WORD_END}${anchor}`,
    flag,
  );
  // Given a long text first, V8 skips its bytecode stage, which for these patterns takes half of the reader's time.
  pattern.test(LONG_TEXT);
  return pattern;
}

let last = { text: '', lowered: '' };

/** Patterns that ignore case take longer to compile. Only "İ" would change the length. */
function lowerCase(text: string): string {
  if (text !== last.text) last = { text, lowered: text.replaceAll('İ', 'I').toLowerCase() };
  return last.lowered;
}
