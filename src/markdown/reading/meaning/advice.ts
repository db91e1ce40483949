// What the text around a ban says to do instead.
import { looksLikeCommand } from '../names/commands.ts';
import { lookingBack, type Place } from '../statements/place.ts';
import { FULL_STOP, type Range } from '../text/prose.ts';
import { asidesOf } from '../text/sentences.ts';

/** These start other programs in the project's environment. */
const RUNNER = /^((uv|poetry|pdm|pixi) run|(pnpm|bundle) exec)$/;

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

/** Whether "never raw `tsc`" is about going round a tool that the text has just named, and not about leaving out arguments. */
export function namesAnotherWay(place: Place): boolean {
  const { prose, clause } = place;
  const banned = prose.spansIn(clause);
  const named = prose.spansIn(lookingBack(place, clause.end)).filter((name) => !banned.includes(name));
  if (banned.join() === '--force') return named.includes('--force-with-lease');
  const addsArguments = (name: string) =>
    name.startsWith('-') || banned.some((one) => name.startsWith(`${one} `));
  if (prose.spansIn(prose.whole).some(addsArguments)) return false;
  const doesTheSame = (name: string) =>
    RUNNER.test(name) ||
    (looksLikeCommand(name) && banned.some((one) => name.includes(one.split(' ')[1] ?? one)));
  return prose.lexicon.cues.unwrapped.find(prose.slice(clause)) ? named.length > 0 : named.some(doesTheSame);
}
