import { formatNumber } from '../../../model/prose.ts';
import { LONGEST_NAME, MAX_SPANS, type Range } from '../text/prose.ts';
import type { Place } from './place.ts';

/** Anything longer without a full stop is data. Each clause is held against the others, so these also bound the time. */
const LONGEST_SENTENCE = 2000;
const MAX_CLAUSES = 24;

export const UNREAD_NAME = `a name in it has more than ${LONGEST_NAME} characters or comes after the ${formatNumber(MAX_SPANS)}th of its paragraph`;

export function isTooLong({ start, end }: Range): boolean {
  return end - start > LONGEST_SENTENCE;
}

/** Why a sentence is not read, as a clause. */
export function limitPassedBy({ sentence, clauses }: Place): string | undefined {
  if (isTooLong(sentence)) return `its sentence has more than ${formatNumber(LONGEST_SENTENCE)} characters`;
  return clauses.length > MAX_CLAUSES ? `its sentence has more than ${MAX_CLAUSES} clauses` : undefined;
}
