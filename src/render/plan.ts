import { structuredPatch } from 'diff';
import picocolors from 'picocolors';
import type { FileChange } from '../model/file-change.ts';
import { HOME_DIRECTORY } from '../model/layout.ts';
import { count } from '../model/prose.ts';
import { isWithin } from '../model/repo-path.ts';
import { decodeText } from '../repo/text.ts';
import type { Plan } from '../scaffold/plan.ts';
import { plain } from './plain.ts';
import { paragraph, spaced, type Colours } from './text-layout.ts';

/** One line for each file that the plan touches. */
export function planAsList(plan: Plan, colour: boolean): string {
  const colours = picocolors.createColors(colour);
  return plan.changes.map((change) => headline(plan, change, colours)).join('\n');
}

/** The list, then every line that the plan adds to or takes from Markdown and from files that the team has. */
export function planAsPreview(plan: Plan, colour: boolean): string {
  const colours = picocolors.createColors(colour);
  const diffs = plan.changes.map((change) => {
    const original = plan.original(change.path);
    const isTheTeams = original !== undefined && !isWithin(change.path, HOME_DIRECTORY);
    if (!('text' in change) || !(isTheTeams || change.path.endsWith('.md'))) return [];
    const before = original ? decodeText(original).text : '';
    return [colours.bold(plain(change.path)), ...diffLines(before, change.text, colours)];
  });
  return spaced([...diffs, [colours.bold(count(plan.changes.length, 'file')), planAsList(plan, colour)]]);
}

export function notesAsList(notes: readonly string[], columns?: number): string {
  return [...new Set(notes)].map((note) => paragraph('  - ', note, { columns })).join('\n');
}

function headline(plan: Plan, change: FileChange, colours: Colours): string {
  const path = plain(change.path);
  if ('remove' in change) return `  ${colours.red('remove')}  ${path}`;
  if ('linkTo' in change) return `  ${colours.green('link  ')}  ${path} -> ${plain(change.linkTo)}`;
  const exists = plan.original(change.path) !== undefined;
  return `  ${exists ? colours.yellow('update') : colours.green('create')}  ${path}`;
}

function diffLines(before: string, after: string, colours: Colours): string[] {
  const unix = (text: string) => text.replace(/\r\n?/g, '\n');
  const { hunks } = structuredPatch('', '', unix(before), unix(after), '', '', { context: 1 });
  const paint: Record<string, (text: string) => string> = { '+': colours.green, '-': colours.red };
  return hunks.flatMap(({ lines, newStart }) => [
    ...(before === '' ? [] : [colours.dim(`  line ${newStart}`)]),
    ...lines
      .filter((line) => !line.startsWith('\\'))
      .map((line) =>
        (paint[line.charAt(0)] ?? colours.dim)(`  ${line.charAt(0)} ${plain(line.slice(1))}`.trimEnd()),
      ),
  ]);
}
