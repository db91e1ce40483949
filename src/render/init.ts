import { phraseRule } from '../markdown/phrase.ts';
import type { Project } from '../project/project.ts';
import type { Proposal } from '../project/survey/types.ts';
import type { InitPlan } from '../scaffold/init.ts';
import { tally } from './findings/tally.ts';
import { notesAsList } from './plan.ts';

/** What goes with the list of files: proposals not taken, what stays uncovered, and what lint will say. */
export function initNotes(
  { plan, findings }: InitPlan,
  leftOut: readonly Proposal[],
  width?: number,
): string {
  const proposals = leftOut.map(
    ({ tier, restriction, evidence }) => `${phraseRule({ tier, restriction }, 'en')} (${evidence})`,
  );
  const serious = tally(findings.filter(({ severity }) => severity !== 'notice'));
  const lint = serious ? [`\`agents-init lint\` has ${serious} for you to look at.`] : [];
  return [
    titled(width, 'Not taken, since a person should decide (`agents-init add` records one):', proposals),
    titled(width, 'Good to know:', [...plan.notes, ...lint]),
  ].join('');
}

export function nextSteps({ git }: Project, width?: number): string {
  return titled(width, 'Next:', [
    'Read AGENTS.md. After you change a rule, run `agents-init sync`.',
    ...(git ? ['Commit, and paste `agents-init rules --format markdown` into the pull request.'] : []),
    'See the real agents refuse with `agents-init verify --live`. It needs no API key.',
  ]);
}

function titled(width: number | undefined, title: string, items: readonly string[]): string {
  return items.length > 0 ? `\n${title}\n${notesAsList(items, width)}\n` : '';
}
