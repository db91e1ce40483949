import { conflictingRules } from '../checks/rules/conflicting-rules.ts';
import { ROOT_INSTRUCTIONS } from '../model/layout.ts';
import { code } from '../model/prose.ts';
import type { RuleNotes, Tier } from '../model/rule.ts';
import { UserError } from '../model/user-error.ts';
import { guidanceMark, phraseNotes } from '../markdown/phrase.ts';
import type { Project } from '../project/project.ts';
import type { Boundary, BoundaryTier } from './answers.ts';
import { uncoveredPart } from './coverage.ts';
import { boundaryBullet, readBullet } from './instructions/bullets.ts';
import { planRootFile } from './instructions/root-file.ts';
import { judgePath } from './path-judgement.ts';
import { Plan } from './plan.ts';
import { planSync } from './sync.ts';

/** A rule as the interview gives it, or as a sentence with the notes that came as flags. */
export type NewRule = { tier: BoundaryTier; rule: Boundary | string } | ({ sentence: string } & RuleNotes);

/** Adds one rule to the root file and syncs. */
export async function planAdd(project: Project, newRule: NewRule): Promise<Plan> {
  const { language } = project.config;
  const { tier, bullet } =
    'sentence' in newRule
      ? readSentence(project, newRule)
      : { tier: newRule.tier, bullet: boundaryBullet(newRule.tier, newRule.rule, language) };

  const plan = new Plan(project.snapshot);
  const restrictions = readBullet(bullet, tier).flatMap((rule) => rule.restrictions);
  const asStrict = project.compiled.filter((rule) => rule.tier === 'never' || rule.tier === tier);
  if (restrictions.length > 0 && restrictions.every((restriction) => !uncoveredPart(restriction, asStrict))) {
    plan.notes.push(
      `The rules say this already, so it was not added again. To change its notes, edit ${code(ROOT_INSTRUCTIONS)}.`,
    );
  } else planRootFile(plan, { [tier]: [bullet] }, language);

  const before = new Set((await conflictingRules.run(project)).map(({ subject }) => subject));
  const conflicts = (await conflictingRules.run(planSync(plan))).filter(
    ({ subject }) => !before.has(subject),
  );
  plan.notes.push(...conflicts.map(({ file, line, message }) => `${file}:${line}: ${message}`));
  return plan;
}

function readSentence(
  { snapshot, config }: Project,
  { sentence, ...notes }: { sentence: string } & RuleNotes,
): { tier: Tier; bullet: string } {
  const statement = sentence
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/^[-*] /, '')
    .replace(/(?<![.。!！)）])$/, '.');
  const rules = readBullet(statement);
  const rule = rules.find(({ kind }) => kind === 'enforceable') ?? rules[0];
  const isSettled =
    rule?.kind === 'enforceable' ||
    rule?.tier === 'always' ||
    statement.includes(guidanceMark(config.language));
  if (!rule || !isSettled) {
    throw new UserError(
      `No hook can enforce ${code(statement)}: it must say "Never" or "Ask before", and name a path or command without a condition.`,
      `Write it like 'Never edit \`proto/gen/\`', in single quotes so that the shell leaves the backticks alone, or end it with "${guidanceMark(config.language)}".`,
    );
  }
  for (const restriction of rule.restrictions.filter((one) => one.type === 'path')) {
    for (const path of restriction.paths) {
      const judgement = judgePath(snapshot, path, restriction.verbs);
      if (judgement.problem) {
        throw new UserError(
          `${code(path)}: ${judgement.problem}.`,
          'Paths start from the root of the repository.',
        );
      }
    }
  }
  return { tier: rule.tier, bullet: [statement, ...phraseNotes(notes, config.language)].join(' ') };
}
