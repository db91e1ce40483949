// The issue remembers its entries in a hidden comment, so that the next report can say what is new.
import type { Report, ReportEntry } from '../model/report.ts';
import { hidden, type Blocks } from './markdown/blocks.ts';

const LABEL = 'agents-init entries:';
const MEMORY = new RegExp(`^<!-- ${LABEL}([0-9a-f ]*)-->`, 'gm');
const MOST_REMEMBERED = 2000;

export interface News {
  added: ReadonlySet<ReportEntry>;
  resolved: number;
}

export function memoryOf(report: Report): Blocks {
  return hidden([LABEL, ...remembered(report).map(({ id }) => id)].join(' '));
}

/** How `report` differs from the one that was published as `previousBody`. Undefined when that has no memory. */
export function newsSince(previousBody: string | undefined, report: Report): News | undefined {
  // The last such comment is ours; an earlier one can only be quoted text.
  const ids = [...(previousBody ?? '').matchAll(MEMORY)].at(-1)?.[1];
  if (ids === undefined) return undefined;
  const known = new Set(ids.match(/\w+/g));
  const entries = remembered(report);
  const added = new Set(entries.filter(({ id }) => !known.has(id)));
  return { added, resolved: known.size - (entries.length - added.size) };
}

function remembered({ entries }: Report): ReportEntry[] {
  return entries.slice(0, MOST_REMEMBERED);
}
