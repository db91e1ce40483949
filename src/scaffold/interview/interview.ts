import type { Project } from '../../project/project.ts';
import type { Survey } from '../../project/survey/types.ts';
import type { Offers } from '../offers.ts';
import type { Asker } from './asker.ts';

/** What every question can draw on. */
export interface Interview {
  asker: Asker;
  project: Project;
  survey: Survey;
  offers: Offers;
}

/** Asks until the answer is empty, which `askOne` reports as undefined. */
export async function collect<Item>(askOne: () => Promise<Item | undefined>): Promise<Item[]> {
  const items: Item[] = [];
  for (let item = await askOne(); item !== undefined; item = await askOne()) items.push(item);
  return items;
}

/** The value of the last row of a checklist, which opens further questions. */
export const OWN = Symbol('one of my own');

export function isListed<Value>(value: Value | typeof OWN): value is Value {
  return value !== OWN;
}
