import { documentAt } from '../../markdown/document-cache.ts';
import { tierHeading } from '../../markdown/phrase.ts';
import { readRules } from '../../markdown/rules.ts';
import type { Language } from '../../model/config.ts';
import { ROOT_INSTRUCTIONS } from '../../model/layout.ts';
import { code } from '../../model/prose.ts';
import { TIERS, type Tier } from '../../model/rule.ts';
import { UserError } from '../../model/user-error.ts';
import type { InstructionFile } from '../../project/project.ts';
import type { Snapshot } from '../../repo/snapshot.ts';
import type { Plan } from '../plan.ts';
import { renderTemplate } from '../templates.ts';
import { holdsWords } from '../typed-text.ts';
import { mergeSections, renderSection, type Section } from './merge.ts';
import { CHILDREN_HEADING, COMMANDS_HEADING, WORDINGS } from './wording.ts';

/** Bullets for each section of the root file; `children` are the paths of child files. */
export type RootBullets = Partial<Record<'commands' | Tier | 'children', readonly string[]>>;

/** Writes the root file, or adds to the team's what it does not say yet. */
export function planRootFile(plan: Plan, content: RootBullets, language: Language): void {
  refuseUnusableName(plan.before);
  const file = readRootFile(plan);
  const sections = sectionsOf(content, language)
    .map((section) => ({
      ...section,
      bullets: [...new Set(section.bullets)].filter((bullet) => !holdsWords(file.text, bullet)),
    }))
    .filter(({ bullets }) => bullets.length > 0);
  if (sections.length === 0) return;
  const text =
    file.text.trim() === ''
      ? renderTemplate('AGENTS.md', { sections: sections.map((section) => renderSection(section, 2)) })
      : mergeSections(file, sections, WORDINGS[language].rest);
  plan.add({ path: ROOT_INSTRUCTIONS, text });
}

/** As the plan leaves it; empty when there is none. */
export function readRootFile(plan: Plan): InstructionFile {
  const document = documentAt(plan.after, ROOT_INSTRUCTIONS);
  return { ...document, scope: '', ...readRules(document) };
}

function refuseUnusableName(snapshot: Snapshot): void {
  if (snapshot.lists(ROOT_INSTRUCTIONS)) return;
  const twin = snapshot.namesIn('').find((name) => name.toLowerCase() === ROOT_INSTRUCTIONS.toLowerCase());
  if (twin !== undefined) {
    throw new UserError(
      `Agents do not read ${twin}, and an ${ROOT_INSTRUCTIONS} beside it would collide with it on macOS and Windows.`,
      `Rename it with \`git mv ${twin} ${ROOT_INSTRUCTIONS}\`, then run this again.`,
    );
  }
  // On disk and not listed: git ignores it by some other file than .gitignore.
  if (snapshot.isIgnored(ROOT_INSTRUCTIONS) || snapshot.size(ROOT_INSTRUCTIONS) !== undefined) {
    throw new UserError(
      `git ignores ${ROOT_INSTRUCTIONS}, so its rules would reach neither the team nor the hook.`,
      `Track it with \`touch ${ROOT_INSTRUCTIONS} && git add --force ${ROOT_INSTRUCTIONS}\`, then run this again.`,
    );
  }
}

function sectionsOf({ commands = [], children = [], ...tiers }: RootBullets, language: Language): Section[] {
  const wording = WORDINGS[language];
  return [
    { heading: wording.commands, joins: COMMANDS_HEADING, bullets: commands },
    ...TIERS.map((tier) => ({
      heading: tierHeading(tier, language),
      joins: tier,
      bullets: tiers[tier] ?? [],
    })),
    {
      heading: wording.children,
      joins: CHILDREN_HEADING,
      introduction: wording.childrenIntroduction,
      bullets: children.map(code),
    },
  ];
}
