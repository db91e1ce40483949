// What the text around a ban says to do instead.
import { looksLikeCommand } from '../names/commands.ts';
import type { Place } from '../statements/place.ts';
import { FULL_STOP, type Range } from '../text/prose.ts';
import { asidesOf } from '../text/sentences.ts';

export interface Advice {
  /** The sentence after it, when that says what to do instead. */
  instead?: string;
  /** The code spans in what is said to be done instead. */
  recommended: string[];
}

export function adviceAround({ prose, clauses, clause, after, advice }: Place): Advice {
  const { alternative } = prose.lexicon.cues;
  const advises = (range: Range) => {
    const text = prose.slice(range);
    return alternative.starts(text) || alternative.ends(text.replace(FULL_STOP, ''));
  };
  const next = after.slice(0, 1).filter(advises);
  const beside = [...clauses, ...asidesOf(prose, clause)].filter(advises);

  return {
    instead: next[0] && prose.quote(next[0]).replace(FULL_STOP, ''),
    recommended: [...beside, ...next, ...(advice ? [advice] : [])].flatMap((range) =>
      // A ban in parentheses is no part of the advice around it.
      range.start < clause.start && clause.end <= range.end
        ? prose.spansIn({ ...range, end: clause.start })
        : prose.spansIn(range),
    ),
  };
}

/** Whether "never raw `tsc`" is about going round another tool, and not about leaving out arguments. */
export function namesAnotherWay({ prose, clause }: Place): boolean {
  const banned = prose.spansIn(clause);
  if (banned.join() === '--force' && prose.spansIn(prose.whole).includes('--force-with-lease')) return true;
  const others = prose.spansIn(prose.whole).filter((name) => !banned.includes(name));
  if (others.some((other) => other.startsWith('-') || banned.some((name) => other.startsWith(`${name} `))))
    return false;
  return (
    prose.lexicon.cues.unwrapped.find(prose.slice(clause)) !== undefined || others.some(looksLikeCommand)
  );
}
