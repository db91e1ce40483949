import { phraseRule } from '../markdown/phrase.ts';
import { count } from '../model/prose.ts';
import type { Project } from '../project/project.ts';
import type { Proposal } from '../project/survey/types.ts';
import type { InitPlan } from '../scaffold/init.ts';
import { notesAsList } from './plan.ts';

/** What goes with the list of files: proposals not taken, what stays uncovered, and what lint will say. */
export function initNotes({ plan, findings }: InitPlan, leftOut: readonly Proposal[]): string {
  const proposals = leftOut.map(
    ({ tier, restriction, evidence }) => `${phraseRule({ tier, restriction }, 'en')} (${evidence})`,
  );
  const serious = findings.filter(({ severity }) => severity !== 'notice').length;
  const lint = `\`agents-init lint\` has ${count(serious, 'error or warning', 'errors and warnings')} for you to look at.`;
  return [
    titled('Not taken, since a person should decide (`agents-init add` records one):', proposals),
    titled('Good to know:', [...plan.notes, ...(serious > 0 ? [lint] : [])]),
  ].join('');
}

export function nextSteps({ git }: Project): string {
  return titled('Next:', [
    'Read AGENTS.md. After you change a rule, run `agents-init sync`.',
    ...(git ? ['Commit, and paste `agents-init rules --format markdown` into the pull request.'] : []),
    'See the real agents refuse with `agents-init verify --live`. It needs no API key.',
  ]);
}

function titled(title: string, items: readonly string[]): string {
  return items.length > 0 ? `\n${title}\n${notesAsList(items)}\n` : '';
}
