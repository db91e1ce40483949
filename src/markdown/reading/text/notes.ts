import type { RuleNotes } from '../../../model/rule.ts';
import { entriesOf } from '../../vocabulary/index.ts';
import { LETTERS } from '../../vocabulary/letters.ts';
import type { Note } from '../../vocabulary/vocabulary.ts';
import { FULL_STOP, type Prose, type Range } from './prose.ts';

const LABEL = new RegExp(String.raw`(?<=^|[.。!?)] ?|[\ue000-\uf8ff] )([${LETTERS}]{1,8}) ?:`, 'g');

export interface Notes extends RuleNotes {
  review?: string;
}

export interface Ending {
  notes: Notes;
  /** Where the statement before the notes ends. */
  end: number;
  /** The text of the `Instead:` note. */
  advice?: Range;
  markedGuidance: boolean;
}

/** The labelled sentences and the guidance mark at the end of a passage. */
export function readNotes(prose: Prose): Ending {
  const mark = guidanceMarkIn(prose);
  const found = labelsIn(prose);
  if (found.length === 0)
    return { notes: {}, end: mark ?? prose.text.length, markedGuidance: mark !== undefined };
  // A label that comes again is part of a note's text.
  const labels = new Map(found.toReversed().map((label) => [label.note, label]));
  const stops = [...[...labels.values()].map(({ start }) => start), mark ?? Infinity, prose.text.length];
  const ending: Ending = { notes: {}, end: Math.min(...stops), markedGuidance: mark !== undefined };
  for (const [note, { end: start }] of labels) {
    const range = { start, end: Math.min(...stops.filter((stop) => stop >= start)) };
    const text = prose.quote(range).replace(FULL_STOP, '');
    const value = note === 'review' ? /^\d{4}-\d\d(-\d\d)?/.exec(text)?.[0] : text;
    if (value) ending.notes[note] = value;
    if (note === 'instead') ending.advice = range;
  }
  return ending;
}

export function guidanceMarkIn({ text, lexicon }: Prose): number | undefined {
  if (!text.includes('(')) return undefined;
  for (const aside of text.matchAll(/\( ?([^()]{1,30}?)[.。]? ?\)/g)) {
    if (lexicon.cues.guidanceMark.is(aside[1] ?? '')) return aside.index;
  }
  return undefined;
}

/** A label stands at the start of a sentence and ends in a colon. */
function labelsIn({ text, lexicon }: Prose): { note: Note; start: number; end: number }[] {
  if (!text.includes(':')) return [];
  return [...text.matchAll(LABEL)].flatMap((label) => {
    const note = entriesOf(lexicon.notes).find(([, terms]) => terms.is(label[1] ?? ''))?.[0];
    const isDated = /^ ?\d{4}-\d\d/.test(text.slice(label.index + label[0].length).slice(0, 8));
    return note && (note !== 'review' || isDated)
      ? [{ note, start: label.index, end: label.index + label[0].length }]
      : [];
  });
}
