// Statements that have their tier from a heading or label.
import type { Tier } from '../../../model/rule.ts';
import { looksLikeCommand } from '../names/commands.ts';
import type { Prose, Range } from '../text/prose.ts';
import { between, withoutAsides } from '../text/sentences.ts';
import { tokenize } from '../words/tokenize.ts';
import { has, isJoiner, literalsOf } from '../words/tokens.ts';
import { bareDirective, directiveOf } from './directive.ts';
import type { Place, Setting } from './place.ts';
import { explicitStatements, ownStatement, type Found } from './statement.ts';

/** Under a tier's heading or label, a bare "Commit secrets" is a rule of that tier. */
export function framedStatements(places: readonly Place[], tier: Tier): Found[] {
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
  const hasTitle =
    own.some((statement) => statement && (tier === 'always' || statement.directive.tier !== 'always')) &&
    !isExplainedName(places, tier);
  return places.flatMap((place, index) => {
    if (own[index]) return explicitStatements(place);
    if (!(index === 0 ? place.labelled || !hasTitle : continuesLabel(place))) return [];
    const directive = bareDirective(tier, place.prose.slice(place.clause), place.prose.lexicon);
    return [{ directive, place, framed: true }, ...(tier === 'always' ? explicitStatements(place) : [])];
  });
}

/** In "`git push -f`: never rewrite history", the first clause is the rule and the rest its reason. */
function isExplainedName([first, ...rest]: readonly Place[], tier: Tier): boolean {
  if (!first || tier === 'always') return false;
  const tokens = tokenize(first.prose, first.prose.slice(first.clause));
  const names = literalsOf(tokens);
  const isOnlyNames = names.length > 0 && tokens.every((token) => has([token], 'literal') || isJoiner(token));
  const isAboutMore = ({ prose, clause }: Place) => {
    const body = directiveOf(prose.slice(clause), prose.lexicon)?.body;
    const words = tokenize(prose, body ?? '');
    return (
      body === undefined ||
      (has(words, 'word') && !has(words, 'condition', 'pronoun', 'literal', 'within', 'toward'))
    );
  };
  // Below "Files you must not modify", the title has said what is forbidden.
  if (first.frame.verbs?.length) return isOnlyNames;
  return isOnlyNames && names.every(looksLikeCommand) && rest.every(isAboutMore);
}

/** "Never: edit `a`; commit `b`" goes on, and "Never: edit `a`; run `make gen`" does not. */
function continuesLabel({ prose, sentence, clauses, clause, labelled, frame }: Place): boolean {
  const { alternative } = prose.lexicon.cues;
  const text = prose.slice(clause);
  const recommends = alternative.ends(text) || (clauses.length === 2 && alternative.starts(text));
  const isListed = /[;,·] ?$/.test(prose.slice({ start: sentence.start, end: clause.start }));
  return labelled && isListed && (frame.tier === 'always' || !recommends);
}

/** "Ask first: Adding a table. Changing `api/`." lists its items as sentences. After "Never:", an order may be the remedy. */
export function isFurtherItem(
  { prose, frame, labelled }: Setting,
  sentences: readonly Range[],
  sentence: Range,
): boolean {
  if (!labelled || frame.tier === 'always') return false;
  const { cues, verbs } = prose.lexicon;
  const [first, own] = [prose.slice(sentences[0] ?? sentence), prose.slice(sentence)];
  if ([first, own].every((text) => cues.gerund.starts(text) && !cues.predication.find(text))) return true;
  const isOrder = verbs.edit.starts(own) || verbs.change.starts(own);
  return isOrder && frame.tier === 'ask' && sentences.length > 2 && !cues.alternative.find(prose.text);
}

/** After a label, "commit `.env`, edit `gen/`" is two rules, and "read, edit `gen/`" one. */
export function itemsOf(prose: Prose, clause: Range): Range[] {
  const { lexicon } = prose;
  const verbs = [lexicon.verbs, lexicon.wholeDeeds, lexicon.commands].flatMap((table) =>
    Object.values(table),
  );
  const text = withoutAsides(prose.slice(clause));
  const isOfDeeds = lexicon.cues.gerund.starts(text);
  const commas = [...text.matchAll(/, /g)].filter(
    ({ index }) =>
      (verbs.some((verb) => verb.lengthAt(text, index + 2) > 0) ||
        (isOfDeeds && lexicon.cues.gerund.lengthAt(text, index + 2) > 0)) &&
      !tokenize(prose, text.slice(0, index).split(',').at(-1) ?? '').every(({ type }) => type === 'verb'),
  );
  return between(
    prose,
    clause,
    commas.map(({ index }) => ({ start: clause.start + index, end: clause.start + index + 1 })),
  );
}
