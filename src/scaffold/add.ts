import { conflictingRules } from '../checks/rules/conflicting-rules.ts';
import { guidanceMark, phraseNotes } from '../markdown/phrase.ts';
import { ROOT_INSTRUCTIONS } from '../model/layout.ts';
import { code } from '../model/prose.ts';
import { asRepositoryPath } from '../model/repo-path.ts';
import type { Rule, RuleNotes, Tier } from '../model/rule.ts';
import { UserError } from '../model/user-error.ts';
import { compileRules } from '../project/compile.ts';
import type { Project } from '../project/project.ts';
import type { Snapshot } from '../repo/snapshot.ts';
import type { Boundary, BoundaryTier } from './answers.ts';
import { isEnforced } from './coverage.ts';
import { boundaryBullet, isMarkedAsGuidance, readBullet } from './instructions/bullets.ts';
import { planRootFile } from './instructions/root-file.ts';
import { judgePath } from './path-judgement.ts';
import { Plan } from './plan.ts';
import { planSync } from './sync.ts';
import { asStatement } from './typed-text.ts';

type Sentence = { sentence: string } & RuleNotes;

/** A rule as the interview gives it, or as a sentence with the notes that came as flags. */
export type NewRule = { tier: BoundaryTier; rule: Boundary | string } | Sentence;

/** Adds one rule to the root file and syncs. */
export async function planAdd(project: Project, newRule: NewRule): Promise<Plan> {
  const { snapshot, config } = project;
  const { tier, bullet } =
    'sentence' in newRule
      ? readSentence(project, newRule)
      : { tier: newRule.tier, bullet: boundaryBullet(newRule.tier, newRule.rule, config.language) };
  const wanted = compileRules(readBullet(bullet, tier), '', snapshot);
  const isEnforcedIn = ({ compiled }: Project) => wanted.every((rule) => isEnforced(rule, compiled));

  const plan = new Plan(snapshot);
  if (wanted.length > 0 && isEnforcedIn(project)) {
    plan.notes.push(
      `The rules say this already, so it was not added again. To change its notes, edit ${code(ROOT_INSTRUCTIONS)}.`,
    );
  } else planRootFile(plan, { [tier]: [bullet] }, config.language);

  const planned = planSync(plan);
  if (!isEnforcedIn(planned)) {
    throw new UserError(
      `In ${ROOT_INSTRUCTIONS} this rule would not reach the hook, so nothing was written.`,
      'The file may be ignored in the config, or hold the same words as an example or as guidance.',
    );
  }
  plan.notes.push(...(await newConflicts(project, planned)));
  return plan;
}

function readSentence(
  { snapshot, config }: Project,
  { sentence, ...notes }: Sentence,
): { tier: Tier; bullet: string } {
  const statement = asStatement(sentence);
  const rules = readBullet(statement);
  const rule = rules.find(({ kind }) => kind === 'enforceable') ?? rules[0];
  if (!rule || !(rule.kind === 'enforceable' || rule.tier === 'always' || isMarkedAsGuidance(statement))) {
    throw new UserError(
      `No hook can enforce ${code(statement)}: it must say "Never" or "Ask before", and name a path or command without a condition.`,
      `Write it like 'Never edit \`proto/gen/\`', in single quotes so that the shell leaves the backticks alone, or end it with "${guidanceMark(config.language)}".`,
    );
  }
  refuseAbsentPaths(snapshot, rule);
  return { tier: rule.tier, bullet: [statement, ...phraseNotes(notes, config.language)].join(' ') };
}

function refuseAbsentPaths(snapshot: Snapshot, { restrictions }: Rule): void {
  for (const { paths, verbs } of restrictions.filter((restriction) => restriction.type === 'path')) {
    for (const path of paths) {
      const { problem } = judgePath(snapshot, asRepositoryPath(path), verbs);
      if (problem)
        throw new UserError(`${code(path)}: ${problem}.`, 'Paths start from the root of the repository.');
    }
  }
}

async function newConflicts(before: Project, after: Project): Promise<string[]> {
  const known = new Set((await conflictingRules.run(before)).map(({ subject }) => subject));
  return (await conflictingRules.run(after))
    .filter(({ subject }) => !known.has(subject))
    .map(({ file, line, message }) => `${file}:${line}: ${message}`);
}
