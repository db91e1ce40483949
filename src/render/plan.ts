import { structuredPatch } from 'diff';
import picocolors from 'picocolors';
import type { FileChange } from '../model/file-change.ts';
import { HOME_DIRECTORY } from '../model/layout.ts';
import { count } from '../model/prose.ts';
import { isWithin } from '../model/repo-path.ts';
import { decodeText } from '../repo/text.ts';
import type { Plan } from '../scaffold/plan.ts';
import { wrap } from './findings/wrap.ts';
import { plain } from './plain.ts';

type Colours = ReturnType<typeof picocolors.createColors>;

/** One line for each file that the plan touches. */
export function planAsList(plan: Plan, colour: boolean): string {
  const colours = picocolors.createColors(colour);
  return plan.changes.map((change) => headline(plan, change, colours)).join('\n');
}

/** The list, then every line that the plan adds to or takes from Markdown and from files that the team has. */
export function planAsPreview(plan: Plan, colour: boolean): string {
  const colours = picocolors.createColors(colour);
  const diffs = plan.changes.flatMap((change) => {
    const original = plan.original(change.path);
    const before = original && decodeText(original).text;
    const isTheTeams = before !== undefined && !isWithin(change.path, HOME_DIRECTORY);
    if (!('text' in change) || !(isTheTeams || change.path.endsWith('.md'))) return [];
    return [[colours.bold(plain(change.path)), ...diffLines(before ?? '', change.text, colours)].join('\n')];
  });
  return [...diffs, `${colours.bold(count(plan.changes.length, 'file'))}\n${planAsList(plan, colour)}`].join(
    '\n\n',
  );
}

export function notesAsList(notes: readonly string[], width?: number): string {
  return [...new Set(notes)]
    .map((note) => `  - ${wrap(plain(note), width && width - 4).join('\n    ')}`)
    .join('\n');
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
