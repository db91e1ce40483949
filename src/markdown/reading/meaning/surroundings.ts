import type { Verb } from '../../vocabulary/vocabulary.ts';
import { DECORATION } from '../statements/directive.ts';
import { lookingBack, type Place } from '../statements/place.ts';
import type { Prose, Range } from '../text/prose.ts';
import { asidesOf, withoutAsides } from '../text/sentences.ts';
import { tokenize } from '../words/tokenize.ts';
import { has, isPadding, literalsOf, verbsOf } from '../words/tokens.ts';
import { adviceAround, type Advice } from './advice.ts';

const SAME_ACT: Partial<Record<Verb, Verb>> = {
  change: 'edit',
  create: 'edit',
  delete: 'edit',
  move: 'edit',
  use: 'run',
};

/** What the clauses and sentences around a prohibition add to it. */
export interface Surroundings extends Advice {
  /** A condition comes before it. */
  hasPremise: boolean;
  /** A condition, or an exception that names nothing, comes after it. */
  hasProviso: boolean;
  /** The text before it says that lines are still added, and it is not only about edits by hand. */
  isAppendOnly: boolean;
  /** The names that a later remark allows. */
  allowed: string[];
}

export function surroundingsOf(
  place: Place,
  { byHand, asks }: { byHand: boolean; asks: boolean },
): Surroundings {
  const { prose, clauses, clause, after } = place;
  const { approval, ask, premise, proviso, allowance, growth } = prose.lexicon.cues;
  const textOf = (range: Range) => prose.slice(range).replace(DECORATION, '');
  const isApproval = (text: string) => approval.starts(text) || (asks && ask.starts(text));
  const earlier = clauses.filter(({ start }) => start < clause.start).map(textOf);
  const later = clauses.filter(({ start }) => start >= clause.end).map(textOf);
  const exceptions = earlier.filter((text) => prose.lexicon.particles.except.starts(text));
  const limiting = clauses
    .filter((other) => other.start >= clause.end && !hasOwnOutcome(prose, other))
    .map(textOf);
  const provisos = [...exceptions, ...limiting].filter((text) => !isApproval(text) && proviso.starts(text));
  const remarks = [...[...asidesOf(prose, clause), ...after].map(textOf), ...later];
  const allowances = remarks.filter((text) => allowance.find(text));
  const exemptions = [...provisos, ...allowances]
    .filter((text) => !offersSomethingElse(prose, text, clause))
    .map((text) => exemption(prose, text));
  return {
    hasPremise: clauses
      .filter((other) => reaches(other, place))
      .map(textOf)
      .some((text) => !isApproval(text) && premise.starts(text)),
    hasProviso: exemptions.some(({ limits }) => limits) || goesOnAfterDashes(place),
    isAppendOnly: !byHand && growth.find(prose.slice(lookingBack(place, clause.end))) !== undefined,
    allowed: exemptions.flatMap(({ names }) => names),
    ...adviceAround(place),
  };
}

/** A condition that opens the sentence holds for all of it, and a later one up to the next semicolon. */
function reaches(earlier: Range, { prose, clauses, clause }: Place): boolean {
  if (earlier.start >= clause.start) return false;
  const isSetOff = (from: number, to: number) =>
    withoutAsides(prose.slice({ start: from, end: to })).includes(';');
  return !isSetOff(clauses[0]?.start ?? 0, earlier.start) || !isSetOff(earlier.end, clause.start);
}

/** "Never run `x` — in any form — without a socket" ends after its second dash. */
function goesOnAfterDashes({ prose, clauses, clause }: Place): boolean {
  const rest = clauses[clauses.indexOf(clause) + 2];
  if (!rest || prose.slice({ start: clause.end, end: rest.start }).split('—').length !== 3) return false;
  const tokens = tokenize(prose, prose.slice(rest));
  const opening = tokens.filter((token) => !isPadding(token)).slice(0, 1);
  return (
    !prose.lexicon.cues.approval.find(prose.slice(rest)) && has(opening, 'condition', 'within', 'toward')
  );
}

/** After "never edit `a`", "you can read the guide in the wiki" takes nothing back. */
function offersSomethingElse(prose: Prose, text: string, ban: Range): boolean {
  if (!prose.lexicon.cues.offer.starts(text)) return false;
  const offered = tokenize(prose, text);
  const pointsBack = has(offered, 'pronoun') && verbsOf(offered).join() !== 'read';
  if (pointsBack || has(offered, 'literal', 'action', 'branch', 'branchName')) return false;
  const banned = verbsOf(tokenize(prose, prose.slice(ban))).map(actOf);
  return !verbsOf(offered).some((verb) => banned.includes(actOf(verb)));
}

function actOf(verb: Verb): Verb {
  return SAME_ACT[verb] ?? verb;
}

/** After a semicolon or a dash, "if it is stale, rebuild it" is a statement of its own. */
function hasOwnOutcome(prose: Prose, { start, end }: Range): boolean {
  const isSetOff = /([;—-]|, and) ?$/.test(prose.slice({ start: Math.max(start - 6, 0), end: start }));
  const text = prose.slice({ start, end: end + 1 });
  return isSetOff && prose.lexicon.cues.occasion.starts(text) && text.includes(',');
}

/** "The exception is `x`" exempts a name. "Except on Fridays" and "it is fine on your own branch" limit the rule. */
function exemption(prose: Prose, text: string): { names: string[]; limits: boolean } {
  const tokens = tokenize(prose, text);
  const allows = has(tokens, 'except') || prose.lexicon.cues.allowance.find(text) !== undefined;
  const names = allows ? literalsOf(tokens) : [];
  if (names.length > 0) return { names, limits: false };
  const opensAsProviso = prose.lexicon.cues.proviso.starts(text);
  return {
    names,
    limits: opensAsProviso || has(tokens, 'condition', 'within', 'toward', 'branch'),
  };
}
