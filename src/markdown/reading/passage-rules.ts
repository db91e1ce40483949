import type { Tier } from '../../model/rule.ts';
import { frameBelow, frameOpenedBy, inlineLabel, type Frame } from './frame.ts';
import { onlyNames } from './interpret.ts';
import { readNotes, type Notes } from './notes.ts';
import type { Passage } from './passages.ts';
import type { Range } from './prose.ts';
import { clausesOf, sentencesOf } from './sentences.ts';
import { statementsOf } from './statements.ts';
import { guidanceOf, toRule, type FoundRule } from './to-rule.ts';

/** The rules in a passage and in the list below it. */
export function rulesOfPassage(passage: Passage, outer: Frame): FoundRule[] {
  const { prose, children } = passage;
  const { end } = readNotes(prose);
  const last = sentencesOf(prose, { start: 0, end }).at(-1);
  const below = (frame: Frame) => children.flatMap((child) => rulesOfPassage(child, frame));
  if (!last || prose.lexicon.cues.placeholder.is(prose.slice(last).replace(/[.。]$/, ''))) return below({});
  const leadIn = children.length > 0 && !/[.。]$/.test(prose.slice(last)) ? last : undefined;
  const opened = leadIn && frameOpenedBy(prose, leadIn);
  // A lead-in such as "Never:" is no rule itself, unless it takes the names below as its objects.
  const { rules, usesList } = ownRules(passage, outer, {
    start: 0,
    end: opened && !opened.verbs?.length ? leadIn.start : end,
  });
  if (usesList) return rules;
  const kept = opened
    ? rules.filter(({ line, kind }) => kind !== 'guidance' || line < prose.positionOf(last.start).line)
    : rules;
  // The items below a rule explain it.
  return [
    ...kept,
    ...below(frameBelow(prose, leadIn, rules.length > 0 ? { conditional: outer.conditional } : outer)),
  ];
}

function ownRules(passage: Passage, outer: Frame, range: Range): { rules: FoundRule[]; usesList: boolean } {
  const { prose, children, node } = passage;
  const label = inlineLabel(prose, range);
  const frame = {
    ...outer,
    tier: label?.tier ?? passage.columnTier ?? (takesTier(passage, outer.tier) ? outer.tier : undefined),
  };
  const listed = () => children.flatMap(leadingNames);
  const statements = statementsOf(
    { prose, frame, labelled: label !== undefined, listed },
    { ...range, start: label?.end ?? 0 },
  );
  if (statements.length === 0) return { rules: [], usesList: false };
  const { notes, end, markedGuidance } = readNotes(prose);
  const read = statements.map((statement) =>
    markedGuidance ? { rule: guidanceOf(statement), usesList: false } : toRule(statement),
  );
  const rules = read.map(({ rule, usesList }, index): FoundRule => {
    const hasNotes = index === read.length - 1 && end < prose.text.length;
    const lastNode = usesList ? children.at(-1)?.node : hasNotes ? node : undefined;
    // Later sentences of an item elaborate on its first.
    const unmarked = index === 0 && !markedGuidance && outer.underTierHeading && frame.tier === rule.tier;
    return {
      ...rule,
      ...notesBelow(children),
      ...notes,
      endLine: lastNode?.position?.end.line ?? rule.endLine,
      ...(unmarked && { unmarked }),
    };
  });
  return { rules, usesList: read.some(({ usesList }) => usesList) };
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
  const [clause, ...rest] = clausesOf(prose, { start: 0, end: prose.text.length });
  const { allowance, proviso } = prose.lexicon.cues;
  const isQualified = rest.some(
    (later) => allowance.find(prose.slice(later)) ?? proviso.at(prose.slice(later), 0),
  );
  return clause && !isQualified ? onlyNames(prose, clause) : [];
}

/** Notes that are written as items of their own. */
function notesBelow(children: readonly Passage[]): Notes {
  return children
    .map(({ prose }) => readNotes(prose))
    .reduce<Notes>((all, { notes, end }) => (end === 0 ? { ...notes, ...all } : all), {});
}
