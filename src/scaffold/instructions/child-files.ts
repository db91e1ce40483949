import { phraseNotes } from '../../markdown/phrase.ts';
import type { Language } from '../../model/config.ts';
import { ROOT_INSTRUCTIONS } from '../../model/layout.ts';
import type { PolicyRule } from '../../model/policy.ts';
import { code } from '../../model/prose.ts';
import { childOf } from '../../model/repo-path.ts';
import { covers } from '../../project/covered-files.ts';
import { loadProject } from '../../project/project.ts';
import { markdownHazard } from '../../project/survey/markdown-hazard.ts';
import type { Survey } from '../../project/survey/types.ts';
import type { Snapshot } from '../../repo/snapshot.ts';
import { asListed } from '../answers.ts';
import type { Plan } from '../plan.ts';
import { renderTemplate } from '../templates.ts';
import { commandBullet } from './wording.ts';

export function childFileOf(directory: string): string {
  return childOf(directory, ROOT_INSTRUCTIONS);
}

/** Why `directory` can have no child file, if so. */
export function childObstacle(snapshot: Snapshot, directory: string): string | undefined {
  if (snapshot.realPath(directory) === '') return 'that is the root';
  if (!snapshot.isDirectory(directory)) return 'there is no such directory';
  return markdownHazard(snapshot, directory);
}

export function planChildFiles(
  plan: Plan,
  directories: readonly string[],
  survey: Survey,
  language: Language,
): void {
  if (directories.length === 0) return;
  const rules = loadProject({ snapshot: plan.after }).compiled;
  for (const directory of directories) {
    plan.add({ path: childFileOf(directory), text: renderChildFile(directory, { survey, rules, language }) });
  }
}

/** Local commands, and the reasons for the root's boundaries here. The rules themselves stay in the root file. */
function renderChildFile(
  directory: string,
  { survey, rules, language }: { survey: Survey; rules: readonly PolicyRule[]; language: Language },
): string {
  const found = survey.childDirectories.find((child) => child.directory === directory)?.commands ?? [];
  const commands = found.map((command) => commandBullet(asListed(command), language));
  const boundaries = rules.filter((rule) => protects(rule, directory));
  const notes = boundaries.map((rule) => phraseNotes(rule, language).join(' ')).filter(Boolean);
  return renderTemplate(`child.${language}.md`, {
    directory: code(`${directory}/`),
    commands,
    isProtected: boundaries.length > 0,
    // Under their own labels they stay notes, even when they hold a "do not".
    notes: [...new Set(notes)],
  });
}

export function protects({ restrictions }: Pick<PolicyRule, 'restrictions'>, directory: string): boolean {
  return restrictions.some((one) => one.type === 'path' && covers(one.paths, directory));
}
