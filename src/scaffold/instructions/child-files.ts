import { phraseNotes } from '../../markdown/phrase.ts';
import type { Language } from '../../model/config.ts';
import { ROOT_INSTRUCTIONS } from '../../model/layout.ts';
import { matchesPattern } from '../../model/path-pattern.ts';
import type { PolicyRule } from '../../model/policy.ts';
import { code } from '../../model/prose.ts';
import { childOf } from '../../model/repo-path.ts';
import { markdownHazard } from '../../project/survey/markdown-hazard.ts';
import type { Survey } from '../../project/survey/types.ts';
import type { Snapshot } from '../../repo/snapshot.ts';
import { asListed } from '../offers.ts';
import { renderTemplate } from '../templates.ts';
import { commandBullet } from './wording.ts';

export function childFileOf(directory: string): string {
  return childOf(directory, ROOT_INSTRUCTIONS);
}

/** Why `directory` can have no child file, if so. */
export function childObstacle(snapshot: Snapshot, directory: string): string | undefined {
  if (snapshot.realPath(directory) === '') return 'that is the root';
  if (!snapshot.isDirectory(directory)) return 'there is no such directory';
  if (snapshot.submodules.includes(directory)) return 'it is a submodule';
  if (snapshot.isIgnored(childFileOf(directory))) return 'git would ignore the file';
  return markdownHazard(snapshot, directory);
}

/** Local commands, and the reasons for the root's boundaries here. The rules themselves stay in the root file. */
export function renderChildFile(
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
  return restrictions.some(
    (restriction) =>
      restriction.type === 'path' && restriction.paths.some((path) => matchesPattern(path, directory)),
  );
}
