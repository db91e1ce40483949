import { commandMeaning } from './command-meaning.ts';
import type { Directive } from './directive.ts';
import { allowing } from './allowances.ts';
import { GIT_VERBS } from './literals.ts';
import { restricts, type Meaning } from './meaning.ts';
import { pathMeaning } from './path-meaning.ts';
import type { Place } from './place.ts';
import { predicatesOf, type Predicate } from './predicates.ts';
import { SPAN, type Prose, type Range } from './prose.ts';
import { branchesBefore, referentsOf, standsAlone } from './referents.ts';
import type { Statement } from './statements.ts';
import type { Surroundings } from './surroundings.ts';
import { tokenize } from './tokenize.ts';
import { has, literalsOf, verbsOf, type Token } from './tokens.ts';

export interface Interpretation {
  meanings: Meaning[];
  byHand: boolean;
  /** It forbids only acting unasked. */
  unbidden: boolean;
  /** It took its objects from the list below it. */
  usesList: boolean;
}

/** "`--no-commit`: do not commit" describes an option. */
const OPTION = /^(--?[a-z]|[A-Z][A-Z0-9]*_[A-Z0-9_]+)/;

/** What a Never or Ask first statement restricts. */
export function interpret(statement: Statement, around: Surroundings): Interpretation {
  const { directive, place, framed } = statement;
  const { prose, frame } = place;
  const own = wordsOf(prose, directive);
  const inherited =
    directive.verbs ?? (framed && verbsOf(own.tokens).length === 0 ? (frame.verbs ?? []) : []);
  const announced = has(own.tokens, 'literal') ? undefined : announcedNames(place);
  const tokens = [
    ...inherited.map((verb): Token => ({ type: 'verb', verb })),
    ...own.tokens,
    ...(announced?.names ?? []).flatMap((text, index): Token[] => [
      { type: index === 0 ? 'example' : 'or' },
      { type: 'literal', text },
    ]),
  ];
  const byHand = has(tokens, 'byHand');
  const describesOption =
    !framed && place.clause.start > 0 && OPTION.test(prose.span(prose.text.charAt(0)) ?? '');
  const hasPremise = own.hasPremise || around.hasPremise || frame.conditional === true;
  const isLimited =
    own.limited || around.hasProviso || (has(tokens, 'bare') && around.recommended.length === 0);
  const meanings = predicatesOf(tokens, framed).flatMap((predicate) => {
    // Whatever the occasion, what must not be edited by hand is generated.
    const isTimeless = byHand && predicate.verbs.some((verb) => verb === 'edit' || verb === 'change');
    const limited = predicate.limited || isLimited || (hasPremise && !isTimeless);
    const qualified = { ...predicate, limited };
    const meaning = meaningOf(qualified, statement, around.approval || directive.tier === 'ask');
    return meaning ? allowing(meaning, around) : [];
  });
  const usesList = announced?.below === true && meanings.some(({ kind }) => kind !== 'vague');
  return { meanings: describesOption ? [] : meanings, byHand, unbidden: has(tokens, 'unbidden'), usesList };
}

function meaningOf(
  predicate: Predicate,
  { directive, place, framed }: Statement,
  asks: boolean,
): Meaning | undefined {
  if (predicate.addsDependency) {
    return restricts(
      { type: 'dependency' },
      !predicate.limited && !has(predicate.objects.flat(), 'word', 'literal'),
    );
  }
  const meanings = [
    pathMeaning(predicate, () => referentsOf(predicate, place, place.clause.start + directive.lead.length)),
    commandMeaning(predicate, {
      standsAlone:
        framed ||
        asks ||
        (predicate.verbs.some((verb) => verb in GIT_VERBS) && standsAlone(predicate, place, directive.lead)),
      branches: () => branchesBefore(place),
    }),
  ];
  return meanings.find((meaning) => meaning?.kind === 'enforceable') ?? meanings.find((meaning) => meaning);
}

/** The forbidden verbs and objects, and whether the words before the cue narrow them. */
function wordsOf(prose: Prose, { lead, body, contrast }: Directive) {
  const [subject, tokens] = [tokenize(prose, lead), tokenize(prose, body)];
  const hasPremise = prose.lexicon.cues.premise.starts(lead.trim());
  if (contrast) {
    const limited = has(subject, 'condition', 'within', 'toward');
    return { tokens: [{ type: 'verb', verb: 'use' } as const, ...tokens], hasPremise, limited };
  }
  const isOwnClause = /(,|\b(and|but|so)) ?$/.test(lead);
  if (isOwnClause) return { tokens, hasPremise, limited: false };
  const hasObject = has(
    tokens,
    'literal',
    'word',
    'topic',
    'action',
    'addDependency',
    'pronoun',
    'branchName',
  );
  if (hasObject) return { tokens, hasPremise, limited: has(subject, 'word', 'literal', 'topic', 'pronoun') };
  // "`dist/` must not be edited" has its object for a subject.
  return { tokens: [...tokens, ...subject], hasPremise, limited: false };
}

/** The names after a colon, on the same line or in the list below. */
function announcedNames({
  prose,
  clause,
  clauses,
  listed,
}: Place): { names: string[]; below: boolean } | undefined {
  // The prohibition may stand in parentheses: "Generated (do not edit):".
  const isInTitle = prose.text.startsWith('):', clause.end) && !SPAN.test(prose.text.slice(0, clause.start));
  const end = clause.end + (isInTitle ? 1 : 0);
  if (prose.text.slice(end).trim() === ':') return { names: listed(), below: true };
  const next = clauses.find(({ start }) => start >= end);
  return next && prose.text.charAt(end) === ':' ? { names: onlyNames(prose, next), below: false } : undefined;
}

/** The names in a clause that holds nothing else. */
export function onlyNames(prose: Prose, clause: Range): string[] {
  const tokens = tokenize(prose, prose.slice(clause));
  const remarks = tokens.flatMap((token) => (token.type === 'aside' ? token.tokens : []));
  // The "by" of "(managed by Composer)" is no condition.
  const explains = prose.lexicon.cues.fileStatus.find(prose.slice(clause)) !== undefined;
  const isQualified = has(remarks, 'except') || (has(remarks, 'condition') && !explains);
  return isQualified || has(tokens, 'word', 'verb', 'condition', 'except') ? [] : literalsOf(tokens);
}
