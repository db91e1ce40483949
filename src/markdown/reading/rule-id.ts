import type { Restriction } from '../../model/rule.ts';

const MAX_WORDS = 7;
const MAX_LENGTH = 48;

/** Made from what the rule restricts where that is known, so its wording and language do not matter. */
export function ruleId(restriction: Restriction | undefined, text: string): string {
  const words = (restriction ? nameOf(restriction) : text).toLowerCase().replaceAll("'", '');
  const slug = (wordsOf(words) ?? ['rule']).slice(0, MAX_WORDS).join('-');
  return Array.from(slug).slice(0, MAX_LENGTH).join('').replace(/-$/, '');
}

/** The second pattern is slow to compile, and most texts have only ASCII, dashes, quotation marks and arrows. */
function wordsOf(text: string): string[] | null {
  return /^[ -~\u2010-\u2027\u2190-\u21ff]*$/.test(text)
    ? text.match(/[a-z0-9]+/g)
    : text.match(/[\p{L}\p{N}]+/gu);
}

function nameOf(restriction: Restriction): string {
  switch (restriction.type) {
    case 'path':
      return `${restriction.verbs.join(' ').replace('-existing', '')} ${restriction.paths[0] ?? ''}`;
    case 'command':
      return `run ${restriction.commands[0] ?? ''} ${restriction.branches[0] ?? ''}`;
    case 'dependency':
      return 'add dependency';
  }
}

/** Gives each repeat of an id a number. */
export function idAllocator(): (wanted: string) => string {
  const taken = new Set<string>();
  const repeats = new Map<string, number>();
  return (wanted) => {
    let id = wanted;
    let repeat = repeats.get(wanted) ?? 1;
    while (taken.has(id)) id = `${wanted}-${++repeat}`;
    repeats.set(wanted, repeat);
    taken.add(id);
    return id;
  };
}
