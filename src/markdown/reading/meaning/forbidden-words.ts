import { looksLikeCommand } from '../names/commands.ts';
import type { Directive } from '../statements/directive.ts';
import { nextClause, type Place } from '../statements/place.ts';
import type { Statement } from '../statements/statement.ts';
import type { Prose } from '../text/prose.ts';
import { tokenize } from '../words/tokenize.ts';
import { has, isJoiner, isPadding, literalsOf, OBJECTS, type Token } from '../words/tokens.ts';
import { announcedNames, withoutDerivation } from './listed-names.ts';

interface ForbiddenWords {
  tokens: Token[];
  /** A condition stands before the cue. */
  hasPremise: boolean;
  /** Other words before the cue narrow the rule. */
  limited: boolean;
  /** The names come from the list below. */
  fromList: boolean;
}

/** A statement's verbs and objects: its own, its title's and those that it announces. */
export function forbiddenWords(statement: Statement): ForbiddenWords {
  const { directive, place, framed } = statement;
  const body = framed ? withoutDerivation(place.prose, directive.body) : directive.body;
  const own = wordsOf(place.prose, { ...directive, body });
  const verbs = unwrittenVerbs(statement, own.tokens);
  // Below "Never edit", "Regenerate with: `gen.sh`" is the remedy.
  const isRemedy = framed && verbs.length > 0 && place.prose.lexicon.cues.alternative.starts(body);
  const announced = isRemedy || has(own.tokens, 'literal') ? undefined : announcedNames(place, own.tokens);
  // Below "Never edit", the words before the names in "Tooling: `a`, `b`" only sort them.
  const isLabel = framed && verbs.length > 0 && (announced?.names.length ?? 0) > 0;
  // So does "Git writes:" below "Forbidden commands".
  const listsCommands =
    place.frame.listsCommands === true || (announced?.names.filter(looksLikeCommand).length ?? 0) > 1;
  const isGroup = framed && listsCommands && place.prose.lexicon.cues.commandGroup.is(body);
  const tokens = [
    ...verbs,
    ...own.tokens.filter((token) => !isGroup && (!isLabel || !has([token], 'word', 'topic', 'or', 'and'))),
    ...asExamples(announced?.names ?? []),
    ...examplesAfterDash(place, own.tokens),
    ...(announced?.names.length ? [] : objectsElsewhere(place, own.tokens)),
  ];
  return { ...own, tokens, fromList: announced?.below === true };
}

/** The verbs that the wording implies, or that a title such as "Never edit:" has for it. */
function unwrittenVerbs({ directive, place, framed }: Statement, written: readonly Token[]): Token[] {
  const inherited = framed && !has(written, 'verb') ? place.frame.verbs : undefined;
  return (directive.verbs ?? inherited ?? []).map((verb) => ({ type: 'verb', verb }));
}

/** The objects of a clause that has none: the topic before a Japanese reason, or the nouns after "Never read:". */
function objectsElsewhere(place: Place, written: readonly Token[]): Token[] {
  const { prose, clauses, clause } = place;
  if (!written.every((token) => has([token], 'verb', 'aside') || isPadding(token) || isJoiner(token)))
    return [];
  const [first] = clauses;
  if (prose.lexicon.verbLast && first && first !== clause && !has(written, 'verb')) {
    const topic = tokenize(prose, /^(.*?)は/.exec(prose.slice(first))?.[1] ?? '');
    return has(topic, 'literal') && !has(topic, 'word') ? topic : [];
  }
  const next = nextClause(place);
  if (!next || !has(written, 'verb') || prose.text.charAt(clause.end) !== ':') return [];
  const nouns = tokenize(prose, prose.slice(next));
  const namesExamples = nouns.some((token) => token.type === 'aside' && has(token.tokens, 'literal'));
  return namesExamples && has(nouns, 'file', 'topic') && !has(nouns, 'verb', 'literal') ? nouns : [];
}

/** "Never edit generated files — notably `a` and `b`". */
function examplesAfterDash(place: Place, written: readonly Token[]): Token[] {
  const { prose, clause } = place;
  const next = nextClause(place);
  if (!next || !has(written, 'file', 'topic') || has(written, 'literal')) return [];
  const isSetOff = /[—-]/.test(prose.slice({ start: clause.end, end: next.start }));
  const text = prose.slice(next);
  return isSetOff && prose.lexicon.particles.example.starts(text) ? tokenize(prose, text) : [];
}

function asExamples(names: readonly string[]): Token[] {
  return names.flatMap((text, index): Token[] => [
    { type: index === 0 ? 'example' : 'or' },
    { type: 'literal', text },
  ]);
}

function wordsOf(prose: Prose, { lead, body, contrast }: Directive) {
  const hasPremise = prose.lexicon.cues.premise.starts(lead.trim());
  const tokens = tokenize(prose, body);
  if (contrast) {
    // "Use `just vendor` to vendor, never `go mod vendor`" says what both are for. A bare program has other uses.
    const isOneJob = literalsOf(tokens).every((name) => name.includes(' '));
    const way = prose.lexicon.cues.route.removeFrom(lead);
    const setting = tokenize(prose, isOneJob ? way.replace(/ to(?= [a-z])/, '') : way);
    // "Never `tsc` directly" holds wherever the other is used.
    const limited = has(setting, 'condition', 'toward') || (has(setting, 'within') && !has(tokens, 'byHand'));
    return { tokens: [{ type: 'verb', verb: 'use' } as const, ...tokens], hasPremise, limited };
  }
  const isOwnClause = /(,|\b(and|but|so|this means)) ?$/i.test(lead);
  if (isOwnClause) return { tokens, hasPremise, limited: false };
  const subject = tokenize(prose, lead.slice(prose.lexicon.cues.preamble.find(lead)?.end));
  const hasObject = has(tokens, ...OBJECTS, 'pronoun', 'otherLocales');
  const manner = subject.filter(({ type }) => type === 'unbidden');
  if (hasObject)
    return {
      tokens: [...manner, ...tokens],
      hasPremise,
      limited: has(subject, 'word', 'literal', 'topic', 'pronoun'),
    };
  // "`dist/` must not be edited" has its object for a subject.
  return { tokens: [...tokens, ...subject], hasPremise, limited: false };
}
