import { compile, lowerCase } from './patterns.ts';
import type { Terms } from './vocabulary.ts';

/** Tells whether a text is worth reading. All text passes through here, so the terms are one pattern. */
export class Hints {
  private readonly lists: readonly Terms[];
  private pattern: RegExp | undefined;

  constructor(lists: readonly Terms[]) {
    this.lists = lists;
  }

  occurIn(text: string): boolean {
    this.pattern ??= compile(this.lists.map(toPattern).join('|'), 'm');
    return this.pattern.test(lowerCase(text));
  }
}

function toPattern(terms: Terms): string {
  const alternatives = terms.replace(/,\s+/g, '|');
  return /^[a-z]/.test(terms) ? `\\b(?:${alternatives})\\b` : alternatives;
}
