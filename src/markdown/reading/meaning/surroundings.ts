import type { Verb } from '../../vocabulary/vocabulary.ts';
import { isProgram, looksLikeCommand } from '../names/commands.ts';
import { DECORATION } from '../statements/directive.ts';
import type { Place } from '../statements/place.ts';
import { FULL_STOP, type Prose, type Range } from '../text/prose.ts';
import { asidesOf, withoutAsides } from '../text/sentences.ts';
import { tokenize } from '../words/tokenize.ts';
import { has, isPadding, literalsOf, verbsOf } from '../words/tokens.ts';

const SAME_ACT: Partial<Record<Verb, Verb>> = {
  change: 'edit',
  create: 'edit',
  delete: 'edit',
  move: 'edit',
  use: 'run',
};

/** What the clauses and sentences around a prohibition add to it. */
export interface Surroundings {
  /** A condition comes before it. */
  hasPremise: boolean;
  /** A condition, or an exception that names nothing, comes after it. */
  hasProviso: boolean;
  /** The names that a later remark allows. */
  allowed: string[];
  /** The sentence after it, when that says what to do instead. */
  instead?: string;
  /** The code spans in what is said to be done instead. */
  recommended: string[];
}

export function surroundingsOf(
  place: Place,
  { byHand, asks }: { byHand: boolean; asks: boolean },
): Surroundings {
  const { prose, clauses, clause, after } = place;
  const { approval, premise, proviso, allowance } = prose.lexicon.cues;
  const textOf = (range: Range) => prose.slice(range).replace(DECORATION, '');
  const isApproval = (text: string) => approval.starts(text) || (asks && prose.lexicon.cues.ask.starts(text));
  const earlier = clauses.filter(({ start }) => start < clause.start).map(textOf);
  const later = clauses.filter(({ start }) => start >= clause.end).map(textOf);
  const exceptions = earlier.filter((text) => prose.lexicon.particles.except.starts(text));
  const limiting = clauses
    .filter((other) => other.start >= clause.end && !hasOwnOutcome(prose, other))
    .map(textOf);
  // To append through a tool is no edit by hand.
  const isRemedy = (text: string) => byHand && /^append (via|through|with|using) /i.test(text);
  const provisos = [...exceptions, ...limiting].filter(
    (text) => !isApproval(text) && !isRemedy(text) && proviso.starts(text),
  );
  const remarks = [...[...asidesOf(prose, clause), ...after].map(textOf), ...later];
  const allowances = remarks.filter(
    (text) => allowance.find(text) && !allowsAnotherTool(prose, text, clause),
  );
  const exemptions = [...provisos, ...allowances]
    .filter((text) => !offersSomethingElse(prose, text, clause))
    .map((text) => exemption(prose, text));
  return {
    hasPremise: clauses
      .filter((other) => reaches(other, place))
      .map(textOf)
      .some((text) => !isApproval(text) && premise.starts(text)),
    hasProviso: exemptions.some(({ limits }) => limits) || goesOnAfterDashes(place),
    allowed: exemptions.flatMap(({ names }) => names),
    ...adviceAround(place),
  };
}

/** Whether "never raw `tsc`" is about going round another tool, and not about leaving out arguments. */
export function namesAnotherWay({ prose, clause }: Place): boolean {
  const banned = prose.spansIn(clause);
  const others = prose.spansIn(prose.whole).filter((name) => !banned.includes(name));
  if (others.some((other) => other.startsWith('-') || banned.some((name) => other.startsWith(`${name} `))))
    return false;
  // Only "bare" and "plain" may mean "without arguments".
  return /\braw\b/i.test(prose.slice(clause)) || others.some(looksLikeCommand);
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

/** After "never use `jest`", "Vitest is allowed for type tests" takes nothing back. */
function allowsAnotherTool(prose: Prose, text: string, ban: Range): boolean {
  const name = /^([A-Z][a-z]+) is /.exec(text)?.[1]?.toLowerCase();
  return name !== undefined && isProgram(name) && !prose.quote(ban).toLowerCase().includes(name);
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

function adviceAround({
  prose,
  clauses,
  clause,
  after,
  advice,
}: Place): Pick<Surroundings, 'instead' | 'recommended'> {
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
