import type { Table, TableCell, TableRow } from 'mdast';
import { CROSSES } from '../../vocabulary/index.ts';
import { frameOpenedBy, type Frame } from '../statements/frame.ts';
import { tierNamed } from '../statements/tier-names.ts';
import { isEditing } from '../words/tokens.ts';
import type { Passage } from './passages.ts';
import { Prose, SPAN } from './prose.ts';

const NEVER_EDIT: Frame = { tier: 'never', verbs: ['edit'] };

/** A row is one item. Where the header names tiers ("Do | Don't"), each cell of those columns is one. */
export function rowsOf({ children: [header, ...rows] }: Table): Passage[] {
  const titles = (header?.children ?? []).map((cell) => new Prose([cell]));
  // Beside another column, "Do not use" holds only for that row's purpose.
  const banned = titles.findIndex((title, at) =>
    frameOpenedBy(title, title.whole)?.verbs?.some((verb) => at === 0 || isEditing(verb)),
  );
  const leadIn = titles[banned];
  // A column such as "Do not edit" is a list with its lead-in.
  if (header && leadIn) {
    const children = rows.map((row) => itemOf(row, row.children.slice(banned, banned + 1)));
    return [{ role: 'paragraph', prose: leadIn, node: header, children }];
  }
  const tiers = titles.map((prose) => tierNamed(prose, prose.whole));
  // A first column that is no tier says when the others apply, as in "Situation | Do | Don't".
  if (tiers[0] !== undefined) {
    return rows.flatMap((row) =>
      row.children.flatMap((cell, at) =>
        tiers[at] ? { ...itemOf(row, [cell]), column: { tier: tiers[at] } } : [],
      ),
    );
  }
  const verdicts = titles.findIndex(({ text, lexicon }) =>
    lexicon.cues.editableTitle.is(text.replace(/\?$/, '')),
  );
  return rows.map((row) => uneditableFiles(row, verdicts) ?? itemOf(row, row.children));
}

/** The names in a row that has "No" below "Editable?". */
function uneditableFiles(row: TableRow, verdicts: number): Passage | undefined {
  const verdict = row.children[verdicts];
  if (!verdict) return undefined;
  const { text, lexicon } = new Prose([verdict]);
  const refuses =
    CROSSES.includes(text) || lexicon.cues.refusal.starts(text.replace(/^[^\w\u3040-\u9fff]+/, ''));
  const names = row.children.slice(0, verdicts).find((cell) => SPAN.test(new Prose([cell]).text.charAt(0)));
  return refuses && names ? { ...itemOf(row, [names]), column: NEVER_EDIT } : undefined;
}

function itemOf(row: TableRow, cells: TableCell[]): Passage {
  return { role: 'item', prose: new Prose(cells), node: row, children: [] };
}
