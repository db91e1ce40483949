// What goes into a tier that would otherwise be empty.
import type { Language } from '../model/config.ts';
import type { Tier } from '../model/rule.ts';
import type { Project } from '../project/project.ts';
import type { Boundary, ListedCommand } from './answers.ts';
import { runBeforeCommit, WORDINGS } from './instructions/wording.ts';

export function alwaysRulesFor(commands: readonly ListedCommand[], language: Language): string[] {
  const checks = ['test', 'lint'].flatMap(
    (wanted) => commands.find(({ purpose }) => purpose === wanted) ?? [],
  );
  return checks.map((command) => runBeforeCommit(command, language));
}

/** The least contentious rule of each tier, for one that would otherwise be empty. */
export function starterRules(language: Language, defaultBranch: string | undefined) {
  const branches = defaultBranch === undefined ? [] : [defaultBranch];
  return {
    always: WORDINGS[language].reviewBeforeCommit,
    ask: { restriction: { type: 'dependency' } },
    never: { restriction: { type: 'command', commands: ['git push --force'], except: [], branches } },
  } satisfies Record<Tier, string | Boundary>;
}

export function lacksTier({ rules }: Project, tier: Tier): boolean {
  return !rules.some((rule) => rule.tier === tier);
}
