import fs from 'node:fs';
import { count } from '../model/prose.ts';
import { messageOf, UserError } from '../model/user-error.ts';
import { loadProject } from '../project/project.ts';
import { surveyRepository } from '../project/survey/index.ts';
import { initNotes, nextSteps } from '../render/init.ts';
import { planAsList, planAsPreview } from '../render/plan.ts';
import { openRepository } from '../repo/repository.ts';
import { formatAnswers, parseAnswers, type Answers } from '../scaffold/answers.ts';
import { applyPlan } from '../scaffold/apply.ts';
import { planInit, type InitPlan } from '../scaffold/init.ts';
import { Cancelled, type Asker } from '../scaffold/interview/asker.ts';
import { conductInterview } from '../scaffold/interview/index.ts';
import { defaultAnswers, offersFor, offersLeftOut } from '../scaffold/offers.ts';
import type { InitOptions } from './commands/init.ts';
import { proveGuard } from './prove-guard.ts';
import { repositoryHere } from './repository-here.ts';
import { isInteractive, print, tell, wantsColour, widthOf } from './terminal.ts';

const WELCOME = `Proposals come from the repository and its history. Space ticks and Enter goes on.
Leave unticked what you are not sure of yet. Nothing is written before you have seen it.

`;

export interface Decision extends InitPlan {
  root: string;
  answers: Answers;
  /** What the user should know of the plan. */
  notes: string;
  wasPreviewed: boolean;
}

/** Reads the repository, gets the answers and plans. It writes nothing. */
export async function decideInit(options: InitOptions, asker: Asker): Promise<Decision> {
  const asks = shouldAsk(options);
  const given = givenAnswers(options);
  const override = given.language && { language: given.language };
  const repository = repositoryHere();
  let project = loadProject(repository, override);
  const survey = surveyRepository(project);
  const offers = offersFor(project, survey);

  let answers = defaultAnswers(project, offers, given);
  if (asks) {
    tell(WELCOME);
    answers = await conductInterview({ asker, project, survey, offers }, given);
    // People look things up, and mend them, while they answer.
    project = loadProject(openRepository(repository.root), override);
  }

  const planned = await planInit({ project, survey, answers, actionRef: options.actionRef });
  const notes = initNotes(
    planned,
    asks ? [] : offersLeftOut(offers, planned.planned),
    widthOf(process.stderr),
  );
  const decision = { ...planned, root: repository.root, answers, notes, wasPreviewed: asks };
  const { changes } = planned.plan;
  if (!asks || options.dryRun || changes.length === 0) return { ...decision, wasPreviewed: false };

  tell(`\n${planAsPreview(planned.plan, wantsColour(process.stderr))}\n${notes}\n`);
  if (await asker.confirm(`Write ${count(changes.length, 'file')}?`)) return decision;
  saveAnswers(answers, options);
  throw new Cancelled();
}

/** Writes the plan and proves the guard. Returns the line that plop prints. */
export async function carryOutInit(decision: Decision, options: InitOptions): Promise<string> {
  const { plan, root, notes } = decision;
  saveAnswers(decision.answers, options);
  if (options.dryRun) {
    print(`${planAsPreview(plan, wantsColour())}\nDry run: nothing was written.`);
    tell(notes);
    return 'nothing written';
  }

  applyPlan(root, plan);
  if (plan.changes.length === 0) print('Nothing to change: the repository is set up.');
  else if (!decision.wasPreviewed) print(planAsList(plan, wantsColour()));
  if (!decision.wasPreviewed) tell(notes);
  await proveGuard(root);
  if (plan.changes.length > 0) tell(nextSteps(decision.planned, widthOf(process.stderr)));
  return `${count(plan.changes.length, 'file')} written`;
}

function shouldAsk({ yes, answers, dryRun }: InitOptions): boolean {
  if (yes === true || answers !== undefined) return false;
  if (isInteractive()) return true;
  if (dryRun) return false;
  throw new UserError(
    'The interview needs a terminal, and there is none, so nothing was written.',
    'Run it in one, or pass --yes to take the well-supported proposals, or --answers FILE.',
  );
}

function givenAnswers({ answers: file, agents, lang }: InitOptions): Partial<Answers> {
  const flags = { ...(agents && { agents }), ...(lang && { language: lang }) };
  if (file === undefined) return flags;
  const bytes = onFile('read', file, () => fs.readFileSync(file));
  return { ...parseAnswers(file, bytes), ...flags };
}

function saveAnswers(answers: Answers, { saveAnswers: file }: InitOptions): void {
  if (file !== undefined) onFile('write', file, () => fs.writeFileSync(file, formatAnswers(answers)));
}

function onFile<Result>(verb: string, file: string, act: () => Result): Result {
  try {
    return act();
  } catch (error) {
    throw new UserError(`Cannot ${verb} the answers file ${file}: ${messageOf(error)}.`, 'Check its path.');
  }
}
