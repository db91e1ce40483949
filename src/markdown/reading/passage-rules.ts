import type { Tier } from '../../model/rule.ts';
import { DECORATION } from './directive.ts';
import { frameBelow, frameOpenedBy, inlineLabel, type Frame } from './frame.ts';
import { onlyNames } from './interpret.ts';
import { readNotes, type Ending, type Notes } from './notes.ts';
import type { Passage } from './passages.ts';
import type { Range } from './prose.ts';
import { clausesOf, sentencesOf } from './sentences.ts';
import { statementsOf, type Statement, type Statements } from './statements.ts';
import { guidanceOf, toRule, type FoundRule } from './to-rule.ts';

/** The rules in a passage and in the list below it. */
export function rulesOfPassage(passage: Passage, outer: Frame): FoundRule[] {
  const { prose, children } = passage;
  // Most text holds no rule, and this is the cheap way to find that out.
  if (!(outer.tier ?? passage.columnTier) && !prose.hasHint && !children.some(mayHoldRule)) return [];
  const ending = readNotes(prose);
  const last = sentencesOf(prose, { start: 0, end: ending.end }).at(-1);
  const words = last ? prose.slice(last).replace(/[.。]$/, '') : '';
  if (!last || prose.lexicon.cues.placeholder.is(words)) return rulesOfEach(children, {});

  const read = readStatements(passage, outer, ending);
  const withoutTier = { ...outer, tier: undefined, verbs: undefined };
  if (read.some(({ usesList }) => usesList)) {
    const otherItems = children.filter((child) => leadingNames(child).length === 0);
    return [...read.map(({ rule }) => rule), ...rulesOfEach(otherItems, withoutTier)];
  }
  const runsOn =
    words === prose.slice(last) ||
    (prose.lexicon.cues.announcement.find(words) !== undefined && clausesOf(prose, last).length === 1);
  const leadIn = children.length > 0 && runsOn ? last : undefined;
  const titleStart = startOfTitle(passage, leadIn);
  const rules = read.filter(({ rule, start }) => rule.kind !== 'guidance' || start < titleStart);
  // The items below a rule explain it.
  const frame = frameBelow(prose, leadIn, rules.length > 0 ? withoutTier : outer);
  return [...rules.map(({ rule }) => rule), ...rulesOfEach(children, frame)];
}

function mayHoldRule({ prose, columnTier, children }: Passage): boolean {
  return prose.hasHint || columnTier !== undefined || children.some(mayHoldRule);
}

function rulesOfEach(passages: readonly Passage[], frame: Frame): FoundRule[] {
  return passages.flatMap((passage) => rulesOfPassage(passage, frame));
}

/** A lead-in such as "Never:" and a heading such as "Things to Avoid" only announce rules. */
function startOfTitle({ role, prose }: Passage, leadIn: Range | undefined): number {
  if (leadIn && frameOpenedBy(prose, leadIn)) return leadIn.start;
  const isTitle =
    role === 'heading' && !prose.lexicon.cues.imperative.starts(prose.text.replace(DECORATION, ''));
  return isTitle ? 0 : Infinity;
}

function readStatements(passage: Passage, outer: Frame, { notes, end, advice, markedGuidance }: Ending) {
  const { prose, children, node } = passage;
  const label = inlineLabel(prose, { start: 0, end });
  const inherited = passage.columnTier ?? (takesTier(passage, outer.tier) ? outer.tier : undefined);
  const frame = { ...outer, tier: label?.tier ?? inherited };
  const listed = () => children.flatMap(leadingNames);
  const setting = { prose, frame, labelled: label !== undefined, advice, listed };
  const statements = readingsOf(statementsOf(setting, { start: label?.end ?? 0, end }));
  const allNotes = statements.length > 0 ? { ...notesBelow(children), ...notes } : {};
  return statements.map(({ statement, rule: read, usesList }, index) => {
    // A rule that takes in the list below ends where that list does.
    const isMarked =
      markedGuidance ||
      outer.markedGuidance === true ||
      (usesList && children.slice(-1).some((child) => readNotes(child.prose).markedGuidance));
    const rule = isMarked ? { ...guidanceOf(statement), tier: read.tier } : read;
    const endsInNotes = index === statements.length - 1 && end < prose.text.length;
    const lastNode = usesList ? children.at(-1)?.node : endsInNotes ? node : undefined;
    // Later sentences of an item elaborate on its first.
    const unmarked = index === 0 && !isMarked && outer.underTierHeading && frame.tier === rule.tier;
    const endLine = lastNode?.position?.end.line ?? rule.endLine;
    const start = statement.place.sentence.start;
    return { rule: { ...rule, ...allNotes, endLine, ...(unmarked && { unmarked }) }, usesList, start };
  });
}

/** What is only implied takes the place of the guidance in its sentence, and gives way to anything more definite. */
function readingsOf({ stated, implied }: Statements) {
  const read = (statement: Statement) => ({ statement, ...toRule(statement) });
  const readings = stated.map(read);
  if (
    readings.some(
      ({ rule }) => rule.tier === 'ask' || rule.kind === 'enforceable' || rule.kind === 'conditional',
    )
  )
    return readings;
  const added = implied()
    .map(read)
    .filter(({ rule }) => rule.kind === 'enforceable');
  const startOf = ({ statement }: { statement: Statement }) => statement.place.sentence.start;
  const kept = readings.filter((reading) => !added.some((other) => startOf(other) === startOf(reading)));
  return [...kept, ...added].sort((a, b) => startOf(a) - startOf(b));
}

/** Whether a heading's tier makes the passage a rule even though it has no "never" of its own. */
function takesTier({ role, prose, children }: Passage, tier: Tier | undefined): boolean {
  // Taking a paragraph for a duty blocks nothing.
  if (role !== 'item') return role === 'paragraph' && tier === 'always' && children.length === 0;
  const isTitle = prose.text.endsWith(':') && prose.boldEnds.some((at) => at >= prose.text.length - 1);
  return !(isTitle && children.length > 0);
}

/** The names with which a list item starts, as in "`dist/`: the bundle". */
function leadingNames({ prose }: Passage): string[] {
  const [clause, ...rest] = clausesOf(prose, prose.whole);
  const { allowance, proviso } = prose.lexicon.cues;
  const isQualified = rest.some(
    (later) => allowance.find(prose.slice(later)) !== undefined || proviso.starts(prose.slice(later)),
  );
  return clause && !isQualified ? onlyNames(prose, clause) : [];
}

/** Notes that are written as items of their own. */
function notesBelow(children: readonly Passage[]): Notes {
  return children
    .map(({ prose }) => readNotes(prose))
    .reduce<Notes>((all, { notes, end }) => (end === 0 ? { ...notes, ...all } : all), {});
}
