import type { RuleNotes } from '../../model/rule.ts';
import { entriesOf } from '../vocabulary/index.ts';
import type { Note } from '../vocabulary/vocabulary.ts';
import type { Prose } from './prose.ts';

export interface Notes extends RuleNotes {
  review?: string;
}

/** The labelled sentences at the end of a passage, and where the statement before them ends. */
export function readNotes(prose: Prose): { notes: Notes; end: number; markedGuidance: boolean } {
  const mark = guidanceMarkIn(prose);
  // A label that comes again is part of a note's text.
  const labels = [
    ...new Map(
      labelsIn(prose)
        .reverse()
        .map((label) => [label.note, label]),
    ).values(),
  ];
  const stops = [
    ...labels.map(({ start }) => start),
    ...(mark === undefined ? [] : [mark]),
    prose.text.length,
  ];
  const notes: Notes = {};
  for (const { note, end: start } of labels) {
    const end = Math.min(...stops.filter((stop) => stop >= start));
    const text = prose.quote({ start, end }).replace(/[.。]$/, '');
    const value = note === 'review' ? /^\d{4}-\d\d(-\d\d)?/.exec(text)?.[0] : text;
    if (value) notes[note] = value;
  }
  return { notes, end: Math.min(...stops), markedGuidance: mark !== undefined };
}

function guidanceMarkIn({ text, lexicon }: Prose): number | undefined {
  for (const aside of text.matchAll(/\( ?([^()]{1,30}?)[.。]? ?\)/g)) {
    if (lexicon.cues.guidanceMark.is(aside[1] ?? '')) return aside.index;
  }
  return undefined;
}

/** A label stands at the start of a sentence and ends in a colon. */
function labelsIn({ text, lexicon }: Prose): { note: Note; start: number; end: number }[] {
  if (!text.includes(':')) return [];
  return [...text.matchAll(/(?<=^|[.。!?)] ?|[\ue000-\uf8ff] )([\p{L}]{1,8}) ?:/gu)].flatMap((label) => {
    const note = entriesOf(lexicon.notes).find(([, terms]) => terms.is(label[1] ?? ''))?.[0];
    const isDated = /^ ?\d{4}-\d\d/.test(text.slice(label.index + label[0].length).slice(0, 8));
    return note && (note !== 'review' || isDated)
      ? [{ note, start: label.index, end: label.index + label[0].length }]
      : [];
  });
}
