import type { Project } from '../../project/project.ts';
import type { Survey } from '../../project/survey/types.ts';
import type { Offers } from '../offers.ts';
import type { Asker, Choice } from './asker.ts';

/** What every question can draw on. */
export interface Interview {
  asker: Asker;
  project: Project;
  survey: Survey;
  offers: Offers;
}

interface Checklist<Value> {
  question: string;
  choices: readonly Choice<Value>[];
  /** The label of the last row, with which the person says that they have more to add. */
  more: string;
  isRequired?: boolean;
}

const MORE = Symbol('more');

export async function askChecklist<Value>(
  asker: Asker,
  { question, choices, more, isRequired }: Checklist<Value>,
): Promise<{ picked: Value[]; wantsMore: boolean }> {
  const rows: Choice<Value | typeof MORE>[] = [...choices, { label: more, value: MORE }];
  const ticked = await asker.many(question, rows, isRequired ? 1 : 0);
  return {
    picked: ticked.filter((value): value is Value => value !== MORE),
    wantsMore: ticked.includes(MORE),
  };
}

/** Asks until the answer is empty or undefined. */
export async function collect<Item>(askOne: () => Promise<Item | undefined>): Promise<Item[]> {
  const items: Item[] = [];
  for (let item = await askOne(); item; item = await askOne()) items.push(item);
  return items;
}
