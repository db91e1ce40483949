import type { Tier } from '../../../model/rule.ts';
import type { Prose, Range } from '../text/prose.ts';
import { clausesOf, sentencesOf } from '../text/sentences.ts';
import { framedStatements, isFurtherItem, itemsOf } from './framed.ts';
import { impliedDirective } from './implied.ts';
import { isTooLong, limitPassedBy } from './limits.ts';
import type { Place, Setting } from './place.ts';
import { explicitStatements, type Statement } from './statement.ts';
import { inlineLabel } from './tier-names.ts';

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
  const { prose } = setting;
  if (!setting.frame.tier && !prose.hasHint) return [];
  const sentences = sentencesOf(prose, range);
  const neighbours = (from: number, to: number) =>
    sentences.slice(Math.max(from, 0), to).filter((other) => !isTooLong(other));
  return sentences.flatMap((whole, index) => {
    const isFramed =
      index === 0 ? setting.frame.tier !== undefined : isFurtherItem(setting, sentences, whole);
    if (!isFramed && !prose.mayHoldRule(whole)) return [];
    const label = index > 0 ? laterLabel(prose, whole) : undefined;
    const own = label
      ? { ...setting, frame: { ...setting.frame, verbs: undefined, ...label.frame }, labelled: true }
      : setting;
    const { frame, labelled } = own;
    const sentence = { ...whole, start: label?.end ?? whole.start };
    const tier = isFramed || label ? frame.tier : undefined;
    const isList = tier !== undefined && tier !== 'always' && labelled;
    const clauses = isTooLong(sentence)
      ? [sentence]
      : clausesOf(prose, sentence).flatMap((clause) => (isList ? itemsOf(prose, clause) : clause));
    const [before, after] = [neighbours(index - 2, index).reverse(), neighbours(index + 1, index + 3)];
    return {
      tier,
      places: clauses.map((clause) => ({ ...own, before, after, sentence, clauses, clause })),
    };
  });
}

/** "Allowed: `git log`. Forbidden: `git push`." */
function laterLabel(prose: Prose, sentence: Range): ReturnType<typeof inlineLabel> {
  const label = inlineLabel(prose, sentence);
  return label && label.frame.tier !== 'always' && prose.text.charAt(label.end - 1) === ':'
    ? label
    : undefined;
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
  const [first] = places;
  if (!first || (tier === 'ask' && !first.frame.unlessAsked) || limitPassedBy(first)) return [];
  return places.flatMap((place) => {
    const directive = place.prose.mayHoldRule(place.clause) ? impliedDirective(place) : undefined;
    return directive ? { directive, place, framed: false, alone: true } : [];
  });
}
