import type { Tier } from '../../model/rule.ts';
import { DECORATION, directiveOf, withApproval, type Directive } from './directive.ts';
import type { Frame } from './frame.ts';
import { looksLikeCommand } from './literals.ts';
import { meaningOf, type Meaning } from './meaning.ts';
import { predicatesOf } from './predicates.ts';
import type { Prose, Range } from './prose.ts';
import { pathsBefore } from './referents.ts';
import { asidesOf, clausesOf, sentencesOf } from './sentences.ts';
import { has, literalsOf, tokenize, verbsOf, type Token } from './tokens.ts';

/** One directive, and what it means. */
export interface Statement {
  tier: Tier;
  sentence: Range;
  clause: Range;
  meanings: Meaning[];
  /** The commands that an Always rule asks for. */
  required: string[];
  byHand: boolean;
  /** It took its objects from the list below it. */
  usesList: boolean;
}

export interface Setting {
  prose: Prose;
  frame: Frame;
  /** The frame's tier holds for every clause of the first sentence, as after an inline label. */
  labelled: boolean;
  /** The names that open the items of the list below. */
  listed: string[];
}

interface Place extends Setting {
  sentences: Range[];
  sentence: Range;
  clauses: Range[];
  clause: Range;
}

export function statementsOf(setting: Setting, range: Range): Statement[] {
  const sentences = sentencesOf(setting.prose, range);
  return sentences.flatMap((sentence, index) => {
    const clauses = clausesOf(setting.prose, sentence);
    const places = clauses.map((clause) => ({ ...setting, sentences, sentence, clauses, clause }));
    const explicit = places.map(explicitStatements);
    if (index > 0 || !setting.frame.tier) return explicit.flat();
    return framedStatements(places, explicit, setting.frame.tier);
  });
}

function explicitStatements(place: Place): Statement[] {
  const { prose, clause } = place;
  const directive = directiveOf(prose.slice(clause), prose.lexicon);
  if (directive && directive.tier !== 'always') return [interpret(place, directive, false)];
  const asides = asidesOf(prose, clause).flatMap((aside) => {
    const clauses = clausesOf(prose, aside);
    return clauses.flatMap((inner) =>
      explicitStatements({ ...place, clause: inner, clauses: [...place.clauses, ...clauses] }),
    );
  });
  return directive ? [interpret(place, directive, false), ...asides] : asides;
}

/** Under a tier's heading or label, a bare "Commit secrets" is a rule of that tier. */
function framedStatements(places: Place[], explicit: Statement[][], tier: Tier): Statement[] {
  const hasOwnCue = (index: number) =>
    explicit[index]?.some(({ clause }) => clause === places[index]?.clause);
  const restricts = explicit.some(
    (found, index) => hasOwnCue(index) && found.some((one) => one.tier !== 'always'),
  );
  return places.flatMap((place, index) => {
    const { prose, clause, sentence, labelled } = place;
    const goesOn = labelled && /;\s*$/.test(prose.slice({ start: sentence.start, end: clause.start }));
    const recommends = prose.lexicon.cues.alternative.at(prose.text, clause.start) !== undefined;
    const isFramed = index === 0 ? labelled || !restricts : goesOn && !recommends;
    if (hasOwnCue(index) || !isFramed) return explicit[index] ?? [];
    const body = prose.slice(clause).replace(DECORATION, '');
    return [interpret(place, withApproval({ tier, lead: '', body }, prose.lexicon), true)];
  });
}

function interpret(place: Place, directive: Directive, framed: boolean): Statement {
  const { prose, sentence, clause, frame } = place;
  const statement = {
    tier: directive.tier,
    sentence,
    clause,
    meanings: [],
    required: [],
    byHand: false,
    usesList: false,
  };
  if (directive.tier === 'always') {
    return { ...statement, required: literalsOf(tokenize(prose, directive.body)).filter(looksLikeCommand) };
  }
  const around = surroundings(place);
  const own = wordsOf(prose, directive);
  const inherited = framed && verbsOf(own.tokens).length === 0 ? (frame.verbs ?? []) : [];
  const introduces = !has(own.tokens, 'literal') && prose.text.slice(clause.end).trim() === ':';
  const listed = introduces ? place.listed : [];
  const tokens: Token[] = [
    ...inherited.map((verb): Token => ({ type: 'verb', verb })),
    ...own.tokens,
    ...listed.flatMap((text): Token[] => [{ type: 'or' }, { type: 'literal', text }]),
    ...around.exception,
  ];
  const limited = own.limited || around.limited || frame.conditional === true;
  const meanings = predicatesOf(tokens, framed).map((predicate) =>
    meaningOf({ ...predicate, limited: predicate.limited || limited }, (topic) => ({
      paths: pathsBefore(prose, place.sentences, clause.start + directive.lead.length, topic),
      except: [],
    })),
  );
  const tier = around.approval ? 'ask' : directive.tier;
  const usesList = listed.length > 0 && meanings.some(({ restrictions }) => restrictions.length > 0);
  return { ...statement, tier, meanings, byHand: has(tokens, 'byHand'), usesList };
}

/** The forbidden verbs and objects, and whether the words before the cue narrow them. */
function wordsOf(prose: Prose, { lead, body, contrast }: Directive): { tokens: Token[]; limited: boolean } {
  const [before, tokens] = [tokenize(prose, lead), tokenize(prose, body)];
  const { premise } = prose.lexicon.cues;
  const hasPremise = premise.at(lead.trim(), 0) !== undefined;
  if (contrast)
    return {
      tokens: [{ type: 'verb', verb: 'use' }, ...tokens],
      limited: hasPremise || has(before, 'condition', 'within'),
    };
  const hasObject = has(tokens, 'literal', 'word', 'topic', 'action', 'addDependency', 'pronoun');
  if (hasObject)
    return {
      tokens,
      limited: hasPremise || (has(before, 'word', 'literal') && !/(,|\b(and|but|so)) ?$/.test(lead)),
    };
  // "`dist/` must not be edited" has its object for a subject.
  if (/\b(and|but|so) $|, ?$/.test(lead)) return { tokens, limited: hasPremise };
  return { tokens: [...tokens, ...before], limited: hasPremise };
}

/** What the neighbouring clauses add: a condition, an approval or an exception. */
function surroundings({ prose, clauses, clause, sentences, sentence }: Place) {
  const { cues } = prose.lexicon;
  const textOf = (range: Range) => prose.slice(range).replace(DECORATION, '');
  const earlier = clauses.filter(({ end }) => end <= clause.start).map(textOf);
  const later = clauses.filter(({ start }) => start >= clause.end).map(textOf);
  const next = sentences.find(({ start }) => start >= sentence.end);
  const isApproval = (text: string) => cues.approval.at(text, 0) !== undefined;
  const provisos = [...later, ...(next ? [textOf(next)] : [])].filter(
    (text, index) =>
      !isApproval(text) &&
      cues.proviso.at(text, 0) !== undefined &&
      (index < later.length || /^(the \w* ?)?except/i.test(text)),
  );
  const exempted = provisos.flatMap((text) =>
    /except|除/i.test(text) ? literalsOf(tokenize(prose, text)) : [],
  );
  return {
    approval: [...earlier, ...later].some(isApproval),
    limited:
      earlier.some((text) => !isApproval(text) && cues.premise.at(text, 0) !== undefined) ||
      (provisos.length > 0 && exempted.length === 0),
    exception: exempted.flatMap((text, index): Token[] => [
      { type: index === 0 ? 'except' : 'or' },
      { type: 'literal', text },
    ]),
  };
}
