import type { Tier } from '../../model/rule.ts';
import { bareDirective, directiveOf, type Directive } from './directive.ts';
import type { Place, Setting } from './place.ts';
import type { Prose, Range } from './prose.ts';
import { asidesOf, between, clausesOf, sentencesOf, withoutAsides } from './sentences.ts';
import { tokenize } from './tokens.ts';

/** Anything longer without a full stop is data. Each clause is held against the others, so this also bounds the time. */
const MAX_SENTENCE_LENGTH = 2000;
const MAX_CLAUSES = 24;

/** A directive and where it stands. */
export interface Statement {
  directive: Directive;
  place: Place;
  /** Its tier comes from a heading or label, not from words of its own. */
  framed: boolean;
  /** Its sentence holds no other statement. */
  alone: boolean;
}

type Found = Omit<Statement, 'alone'>;

export function statementsOf(setting: Setting, range: Range): Statement[] {
  if (!setting.frame.tier && !setting.prose.hasHint) return [];
  const sentences = sentencesOf(setting.prose, range).filter(
    ({ start, end }) => end - start <= MAX_SENTENCE_LENGTH,
  );
  return sentences.flatMap((sentence, index) => {
    const before = sentences.slice(Math.max(index - 2, 0), index).reverse();
    const after = sentences.slice(index + 1, index + 3);
    const tier = index === 0 ? setting.frame.tier : undefined;
    if (!tier && !setting.prose.mayHoldRule(sentence)) return [];
    const clauses = clausesOf(setting.prose, sentence).flatMap((clause) =>
      tier && tier !== 'always' && setting.labelled ? itemsOf(setting.prose, clause) : clause,
    );
    if (clauses.length > MAX_CLAUSES) return [];
    const places = clauses.map((clause) => ({ ...setting, before, after, sentence, clauses, clause }));
    const found = tier ? framedStatements(places, tier) : places.flatMap(explicitStatements);
    return found.map((statement) => ({ ...statement, alone: found.length === 1 }));
  });
}

function explicitStatements(place: Place): Found[] {
  if (!place.prose.mayHoldRule(place.clause)) return [];
  const own = ownStatement(place);
  if (own && own.directive.tier !== 'always') return [own];
  const inAsides = asidesOf(place.prose, place.clause).flatMap((aside) => {
    const inner = clausesOf(place.prose, aside);
    return inner.flatMap(
      (clause) => ownStatement({ ...place, clause, clauses: [...place.clauses, ...inner] }) ?? [],
    );
  });
  return own ? [own, ...inAsides] : inAsides;
}

function ownStatement(place: Place): Found | undefined {
  const directive = directiveOf(place.prose.slice(place.clause), place.prose.lexicon);
  return directive && { directive, place, framed: false };
}

/** Under a tier's heading or label, a bare "Commit secrets" is a rule of that tier. */
function framedStatements(places: readonly Place[], tier: Tier): Found[] {
  const own = places.map((place) => {
    const statement = ownStatement(place);
    // Under Never, "Use `npm` instead of `pnpm`" describes the mistake.
    const isMistake =
      tier === 'never' &&
      statement?.directive.contrast &&
      place.prose.lexicon.cues.insteadOf.find(place.prose.slice(place.clause));
    return isMistake ? undefined : statement;
  });
  // In "Secrets: never log them", the first clause is only a title.
  const hasTitle = own.some(
    (statement) => statement && (tier === 'always' || statement.directive.tier !== 'always'),
  );
  return places.flatMap((place, index) => {
    if (own[index]) return explicitStatements(place);
    if (!(index === 0 ? place.labelled || !hasTitle : continuesLabel(place))) return [];
    const directive = bareDirective(tier, place.prose.slice(place.clause), place.prose.lexicon);
    return [{ directive, place, framed: true }, ...(tier === 'always' ? explicitStatements(place) : [])];
  });
}

/** "Never: edit `a`; commit `b`" goes on, and "Never: edit `a`; run `make gen`" does not. */
function continuesLabel({ prose, sentence, clauses, clause, labelled, frame }: Place): boolean {
  const { alternative } = prose.lexicon.cues;
  const text = prose.slice(clause);
  const recommends = alternative.ends(text) || (clauses.length === 2 && alternative.starts(text));
  const isListed = /[;,·] ?$/.test(prose.slice({ start: sentence.start, end: clause.start }));
  return labelled && isListed && (frame.tier === 'always' || !recommends);
}

/** After a label, "commit `.env`, edit `gen/`" is two rules, and "read, edit `gen/`" one. */
function itemsOf(prose: Prose, clause: Range): Range[] {
  const verbs = [...Object.values(prose.lexicon.verbs), ...Object.values(prose.lexicon.commands)];
  const text = withoutAsides(prose.slice(clause));
  const commas = [...text.matchAll(/, /g)].filter(
    ({ index }) =>
      verbs.some((verb) => verb.lengthAt(text, index + 2) > 0) &&
      !tokenize(prose, text.slice(0, index).split(',').at(-1) ?? '').every(({ type }) => type === 'verb'),
  );
  return between(
    prose,
    clause,
    commas.map(({ index }) => ({ start: clause.start + index, end: clause.start + index + 1 })),
  );
}
