import { leadingNames } from './meaning/listed-names.ts';
import { readingsOf } from './readings.ts';
import type { Frame } from './statements/frame.ts';
import { inlineLabel } from './statements/tier-names.ts';
import { statementsOf } from './statements/statements.ts';
import { guidanceMarkIn, readNotes, type Ending, type Notes } from './text/notes.ts';
import type { Passage } from './text/passages.ts';
import { tierFrom } from './tier-from.ts';
import { guidanceOf, type FoundRule } from './to-rule.ts';

export interface OwnRule {
  rule: FoundRule;
  /** It took its objects from the list below it. */
  usesList: boolean;
  /** Where its sentence starts. */
  start: number;
}

/** The rules in a passage's own text, with the notes that follow them. */
export function ownRules(passage: Passage, outer: Frame, ending: Ending): OwnRule[] {
  const { prose, children, node } = passage;
  const label = inlineLabel(prose, { start: 0, end: ending.end });
  const tier = label?.frame.tier ?? passage.column?.tier ?? tierFrom(outer, passage);
  const listed = () => children.flatMap(leadingNames);
  const setting = {
    passage,
    prose,
    frame: { ...outer, ...passage.column, ...label?.frame, tier },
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
      start: statement.place.sentence.start,
    };
  });
}

/** Notes that are written as items of their own. */
function notesBelow(children: readonly Passage[]): Notes {
  return children
    .map(({ prose }) => readNotes(prose))
    .reduce<Notes>((all, { notes, end }) => (end === 0 ? { ...notes, ...all } : all), {});
}
