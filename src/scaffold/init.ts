import { lintProject } from '../lint/index.ts';
import type { Finding } from '../model/finding.ts';
import { ROOT_INSTRUCTIONS } from '../model/layout.ts';
import { code } from '../model/prose.ts';
import { TIER_NAMES, TIERS } from '../model/rule.ts';
import { readConfig } from '../project/config.ts';
import type { Project } from '../project/project.ts';
import type { Survey } from '../project/survey/types.ts';
import { linesOf } from '../repo/text.ts';
import type { Answers } from './answers.ts';
import { planByteLimit } from './files/codex-limit.ts';
import type { Settings } from './files/config.ts';
import { planWorkflow } from './files/workflow.ts';
import { fitAnswers } from './fit.ts';
import { planBoundaryMove, planGuidanceMarks } from './instructions/adopt.ts';
import { boundaryBullet } from './instructions/bullets.ts';
import { childFileOf, planChildFiles } from './instructions/child-files.ts';
import { planRootFile, type RootBullets } from './instructions/root-file.ts';
import { commandBullet } from './instructions/wording.ts';
import { Plan } from './plan.ts';
import { lacksTier, starterRules } from './starter-rules.ts';
import { planSync } from './sync.ts';

/** A bullet that gets one of these is wrong for this repository, whoever proposed it. */
const DISQUALIFYING_CHECKS = ['stale-path', 'stale-command', 'conflicting-rules'];

interface InitRequest {
  project: Project;
  survey: Survey;
  answers: Answers;
  actionRef?: string | undefined;
}

export interface InitPlan {
  plan: Plan;
  /** The project as the plan leaves it, and what `lint` will say of it. */
  planned: Project;
  findings: Finding[];
}

export async function planInit(request: InitRequest): Promise<InitPlan> {
  const first = await attempt(request, new Map());
  const rejected = rejectedBullets(request.project, first);
  return rejected.size === 0 ? first : attempt(request, rejected);
}

/** `rejected` gives the reason for each bullet that must be left out. */
async function attempt(request: InitRequest, rejected: ReadonlyMap<string, string>): Promise<InitPlan> {
  const { project, survey } = request;
  const plan = new Plan(project.snapshot);
  const answers = fitAnswers(project, request.answers, plan.notes);
  const { agents, language } = answers;

  planGuidanceMarks(plan, project, answers.guidanceOnly, language);
  if (answers.moveBoundaries) planBoundaryMove(plan);
  planRootFile(plan, rootBullets({ ...request, answers }, rejected, plan.notes), language);
  planChildFiles(plan, answers.children, survey, language);
  if (agents.includes('codex')) planByteLimit(plan, project, answers.children);
  planWorkflow(plan, request.actionRef);
  const planned = { ...planSync(plan, settingsOf(answers, project)), git: project.git };
  return { plan, planned, findings: (await lintProject(planned)).findings };
}

function rootBullets(
  { project, survey, answers }: InitRequest,
  rejected: ReadonlyMap<string, string>,
  notes: string[],
): RootBullets {
  const { language } = answers;
  const kept = (bullets: readonly string[]) =>
    bullets.filter((bullet) => {
      if (rejected.has(bullet)) notes.push(`Left out "${bullet}": ${rejected.get(bullet) ?? ''}`);
      return !rejected.has(bullet);
    });
  const content = {
    commands: kept(answers.commands.map((command) => commandBullet(command, language))),
    always: kept(answers.always),
    ask: kept(answers.ask.map((rule) => boundaryBullet('ask', rule, language))),
    never: kept(answers.never.map((rule) => boundaryBullet('never', rule, language))),
    children: answers.children.map(childFileOf),
  };

  const starters = starterRules(language, survey.defaultBranch);
  for (const tier of TIERS.filter((one) => content[one].length === 0 && lacksTier(project, one))) {
    content[tier] = kept([
      tier === 'always' ? starters.always : boundaryBullet(tier, starters[tier], language),
    ]);
    if (content[tier].length === 0) continue;
    notes.push(
      `${TIER_NAMES[tier]} would be empty, so it has a starter rule. Change it in ${code(ROOT_INSTRUCTIONS)}.`,
    );
  }
  return content;
}

/** Only what differs from the defaults or the stored config is written. */
function settingsOf({ agents, language, failClosed }: Answers, { snapshot }: Project): Settings {
  const stored = readConfig(snapshot, () => agents);
  return {
    agents,
    ...(language !== stored.language && { language }),
    ...(failClosed !== stored.hooks.failClosed && { hooks: { failClosed } }),
  };
}

function rejectedBullets({ snapshot }: Project, { plan, findings }: InitPlan): Map<string, string> {
  const theirs = new Set(linesOf(snapshot.text(ROOT_INSTRUCTIONS) ?? ''));
  const lines = linesOf(plan.after.text(ROOT_INSTRUCTIONS) ?? '');
  const root = plan.after.realPath(ROOT_INSTRUCTIONS);
  return new Map(
    findings.flatMap(({ check, file, line, message }): [string, string][] => {
      const text = lines[line - 1] ?? '';
      const isOurs = file === root && !theirs.has(text) && DISQUALIFYING_CHECKS.includes(check);
      return isOurs ? [[text.replace(/^\s*\S+\s+/, ''), message]] : [];
    }),
  );
}
