import type { Tier } from '../../model/rule.ts';
import { bareDirective, directiveOf, type Directive } from './directive.ts';
import { impliedDirective } from './implied.ts';
import { isTooLong, limitPassedBy } from './limits.ts';
import type { Place, Setting } from './place.ts';
import type { Prose, Range } from './prose.ts';
import { asidesOf, between, clausesOf, sentencesOf, withoutAsides } from './sentences.ts';
import { tokenize } from './tokenize.ts';

/** A directive and where it stands. */
export interface Statement {
  directive: Directive;
  place: Place;
  /** Its tier comes from a heading or label, not from words of its own. */
  framed: boolean;
  /** Its sentence holds no other statement. */
  alone: boolean;
  /** Why it was not read. */
  unread?: string;
}

type Found = Omit<Statement, 'alone'>;

/** A sentence, cut into clauses, that may hold a rule. */
interface Candidate {
  places: Place[];
  /** From a heading or label. */
  tier: Tier | undefined;
}

export interface Statements {
  stated: Statement[];
  /** The wordings that may only describe, for a passage in which nothing else can be enforced. */
  implied: () => Statement[];
}

export function statementsOf(setting: Setting, range: Range): Statements {
  const candidates = candidatesIn(setting, range);
  return {
    stated: candidates.flatMap(statedIn),
    implied: () => candidates.flatMap(impliedIn),
  };
}

function candidatesIn(setting: Setting, range: Range): Candidate[] {
  const { prose, frame, labelled } = setting;
  if (!frame.tier && !prose.hasHint) return [];
  const sentences = sentencesOf(prose, range);
  const neighbours = (from: number, to: number) =>
    sentences.slice(Math.max(from, 0), to).filter((other) => !isTooLong(other));
  return sentences.flatMap((sentence, index) => {
    const tier = index === 0 ? frame.tier : undefined;
    if (!tier && !prose.mayHoldRule(sentence)) return [];
    const isList = tier !== undefined && tier !== 'always' && labelled;
    const clauses = isTooLong(sentence)
      ? [sentence]
      : clausesOf(prose, sentence).flatMap((clause) => (isList ? itemsOf(prose, clause) : clause));
    const [before, after] = [neighbours(index - 2, index).reverse(), neighbours(index + 1, index + 3)];
    return {
      tier,
      places: clauses.map((clause) => ({ ...setting, before, after, sentence, clauses, clause })),
    };
  });
}

function statedIn({ places, tier }: Candidate): Statement[] {
  const [first] = places;
  const unread = first && limitPassedBy(first);
  if (first && unread) return unreadStatement(first, tier, unread);
  const found = tier ? framedStatements(places, tier) : places.flatMap(explicitStatements);
  return found.map((statement) => ({ ...statement, alone: found.length === 1 }));
}

/** A sentence past a limit is kept whole when it looks like a rule, so that it can be reported. */
function unreadStatement(place: Place, framedTier: Tier | undefined, unread: string): Statement[] {
  const { imperative, prohibition, ask } = place.prose.lexicon.cues;
  const text = place.prose.slice(place.sentence);
  const ownTier = (imperative.find(text) ?? prohibition.find(text)) ? 'never' : ask.find(text) && 'ask';
  const tier = ownTier ?? framedTier;
  return tier && tier !== 'always'
    ? [{ directive: { tier, lead: '', body: '' }, place, framed: !ownTier, alone: true, unread }]
    : [];
}

function impliedIn({ places, tier }: Candidate): Statement[] {
  if (tier === 'ask' || !places[0] || limitPassedBy(places[0])) return [];
  return places.flatMap((place) => {
    const directive = place.prose.mayHoldRule(place.clause) ? impliedDirective(place) : undefined;
    return directive ? { directive, place, framed: false, alone: true } : [];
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
