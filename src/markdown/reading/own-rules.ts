import { onlyNames } from './meaning/listed-names.ts';
import { inlineLabel, type Frame } from './statements/frame.ts';
import type { Statement } from './statements/statement.ts';
import { statementsOf, type Statements } from './statements/statements.ts';
import { guidanceMarkIn, readNotes, type Ending, type Notes } from './text/notes.ts';
import type { Passage } from './text/passages.ts';
import { clausesOf } from './text/sentences.ts';
import { guidanceOf, toRule, type FoundRule } from './to-rule.ts';

export interface OwnRule {
  rule: FoundRule;
  /** It took its objects from the list below it. */
  usesList: boolean;
  /** Where its sentence starts. */
  start: number;
}

type Reading = ReturnType<typeof toRule> & { statement: Statement };

/** The rules in a passage's own text, with the notes that follow them. */
export function ownRules(passage: Passage, outer: Frame, ending: Ending): OwnRule[] {
  const { prose, children, node } = passage;
  const label = inlineLabel(prose, { start: 0, end: ending.end });
  const tier = label?.tier ?? passage.columnTier ?? (takesTier(passage, outer) ? outer.tier : undefined);
  const listed = () => children.flatMap(leadingNames);
  const setting = {
    passage,
    prose,
    frame: { ...outer, tier },
    labelled: label !== undefined,
    advice: ending.advice,
    listed,
  };
  const readings = readingsOf(statementsOf(setting, { start: label?.end ?? 0, end: ending.end }));
  const notes = readings.length > 0 ? { ...notesBelow(children), ...ending.notes } : {};
  return readings.map(({ statement, rule, usesList }, index) => {
    // A rule that takes in the list below ends where that list does.
    const lastItem = usesList ? children.at(-1) : undefined;
    const isMarked =
      ending.markedGuidance ||
      outer.markedGuidance === true ||
      (lastItem !== undefined && guidanceMarkIn(lastItem.prose) !== undefined);
    const endsInNotes = index === readings.length - 1 && ending.end < prose.text.length;
    const endLine = (lastItem?.node ?? (endsInNotes ? node : undefined))?.position?.end.line ?? rule.endLine;
    // Later sentences of an item elaborate on its first.
    const unmarked = index === 0 && !isMarked && outer.underTierHeading && tier === rule.tier;
    const read = isMarked ? { ...guidanceOf(statement), tier: rule.tier } : rule;
    return {
      rule: { ...read, ...notes, endLine, ...(unmarked && { unmarked }) },
      usesList,
      start: startOf({ statement }),
    };
  });
}

/** What is only implied takes the place of the guidance in its sentence, and gives way to anything more definite. */
function readingsOf({ stated, implied }: Statements): Reading[] {
  const read = (statement: Statement) => ({ statement, ...toRule(statement) });
  const readings = stated.map(read);
  if (readings.some(({ rule }) => rule.kind === 'enforceable' || rule.kind === 'conditional'))
    return readings;
  const asks = readings.some(({ rule }) => rule.tier === 'ask');
  const added = implied()
    .map(read)
    .filter(({ rule }) => rule.kind === 'enforceable' && (rule.tier === 'ask' || !asks));
  const replaced = new Set(added.map(startOf));
  const kept = readings.filter((reading) => !replaced.has(startOf(reading)));
  return [...kept, ...added].sort((a, b) => startOf(a) - startOf(b));
}

function startOf({ statement }: Pick<Reading, 'statement'>): number {
  return statement.place.sentence.start;
}

/** Whether a heading's tier makes the passage a rule even though it has no "never" of its own. */
function takesTier(passage: Passage, { tier, onlyForNames }: Frame): boolean {
  const { role, prose, children } = passage;
  if (onlyForNames && leadingNames(passage).length === 0) return false;
  // Taking a paragraph for a duty blocks nothing.
  if (role !== 'item') return role === 'paragraph' && tier === 'always' && children.length === 0;
  const isTitle = prose.text.endsWith(':') && prose.boldEnds.some((at) => at >= prose.text.length - 1);
  return !(isTitle && children.length > 0);
}

/** The names with which a list item starts, as in "`dist/`: the bundle". */
export function leadingNames({ prose }: Passage): string[] {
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
