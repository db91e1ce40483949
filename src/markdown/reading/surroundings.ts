import { DECORATION } from './directive.ts';
import { looksLikeCommand } from './literals.ts';
import type { Place } from './place.ts';
import type { Prose, Range } from './prose.ts';
import { asidesOf } from './sentences.ts';
import { has, literalsOf, tokenize } from './tokens.ts';

/** What the clauses and sentences around a prohibition add to it. */
export interface Surroundings {
  /** "If the user has not agreed, …". */
  approval: boolean;
  /** A condition comes before it. */
  hasPremise: boolean;
  /** A condition, or an exception that names nothing, comes after it. */
  hasProviso: boolean;
  /** The names that a later remark allows. */
  allowed: string[];
  /** The sentence after it, when that says what to do instead. */
  instead?: string;
  /** The other commands that are named nearby, which the rule must not block. */
  recommended: string[];
}

export function surroundingsOf({ prose, clauses, clause, after, sentence }: Place): Surroundings {
  const { approval, premise, proviso, allowance, alternative } = prose.lexicon.cues;
  const textOf = (range: Range) => prose.slice(range).replace(DECORATION, '');
  const isApproval = (text: string) => approval.at(text, 0) !== undefined;
  const earlier = clauses.filter(({ start }) => start < clause.start).map(textOf);
  const later = clauses.filter(({ start }) => start >= clause.end).map(textOf);
  const exceptions = earlier.filter((text) => prose.lexicon.particles.except.at(text, 0) !== undefined);
  const provisos = [...exceptions, ...later].filter(
    (text) => !isApproval(text) && proviso.at(text, 0) !== undefined,
  );
  const allowances = [...[...asidesOf(prose, clause), ...after].map(textOf), ...later].filter(
    (text) => allowance.find(text) && !/\bno exceptions?\b/i.test(text),
  );
  const exemptions = [...provisos, ...allowances].map((text) =>
    exemption(prose, text, provisos.includes(text)),
  );
  const next = after
    .slice(0, 1)
    .find((range) => alternative.at(textOf(range), 0) !== undefined || /\binstead\b/i.test(textOf(range)));
  const nearby = [
    { start: sentence.start, end: clause.start },
    { start: clause.end, end: after[0]?.end ?? sentence.end },
  ];
  return {
    approval: [...earlier, ...later].some(isApproval),
    hasPremise: earlier.some((text) => !isApproval(text) && premise.at(text, 0) !== undefined),
    hasProviso: exemptions.some(({ limits }) => limits),
    allowed: exemptions.flatMap(({ names }) => names),
    instead: next && prose.quote(next).replace(/[.。]$/, ''),
    recommended: nearby.flatMap((range) => prose.spansIn(range)).filter(looksLikeCommand),
  };
}

/** "The exception is `x`" exempts a name. "Except on Fridays" and "it is fine on your own branch" limit the rule. */
function exemption(prose: Prose, text: string, isProviso: boolean): { names: string[]; limits: boolean } {
  const tokens = tokenize(prose, text);
  const allows = has(tokens, 'except') || prose.lexicon.cues.allowance.find(text) !== undefined;
  const names = allows ? literalsOf(tokens) : [];
  if (names.length > 0) return { names, limits: false };
  const opensAsProviso = prose.lexicon.cues.proviso.at(text, 0) !== undefined;
  return {
    names,
    limits: isProviso || opensAsProviso || has(tokens, 'condition', 'within', 'toward', 'branch'),
  };
}
