import { TIER_NAMES, type RuleNotes } from '../../model/rule.ts';
import { UserError } from '../../model/user-error.ts';
import { loadProject, type Project } from '../../project/project.ts';
import { notesAsList, planAsPreview } from '../../render/plan.ts';
import { planAdd, type NewRule } from '../../scaffold/add.ts';
import { BOUNDARY_TIERS } from '../../scaffold/answers.ts';
import { applyPlan } from '../../scaffold/apply.ts';
import { Cancelled } from '../../scaffold/interview/asker.ts';
import { askOwnRule } from '../../scaffold/interview/own-rule.ts';
import { loadAsker } from '../inquirer-asker.ts';
import { proveGuard } from '../prove-guard.ts';
import { repositoryHere } from '../repository-here.ts';
import { isInteractive, print, tell, wantsColour, widthOf } from '../terminal.ts';

export async function runAdd(sentence: string | undefined, notes: RuleNotes): Promise<void> {
  const repository = repositoryHere();
  const project = loadProject(repository);
  const plan = await planAdd(
    project,
    sentence === undefined ? await askForRule(project) : { sentence, ...notes },
  );
  applyPlan(repository.root, plan);
  print(plan.changes.length > 0 ? planAsPreview(plan, wantsColour()) : 'Nothing to change.');
  tell(notesAsList(plan.notes, widthOf(process.stderr)));
  await proveGuard(repository.root);
}

async function askForRule({ snapshot }: Project): Promise<NewRule> {
  if (!isInteractive()) {
    throw new UserError(
      'There is no terminal in which to ask for the rule.',
      "Give it as an argument: agents-init add 'Never edit `proto/gen/`' --why 'it is generated'",
    );
  }
  const asker = await loadAsker();
  const tier = await asker.one(
    'Which tier?',
    BOUNDARY_TIERS.toReversed().map((value) => ({ label: TIER_NAMES[value], value })),
  );
  const rule = await askOwnRule(asker, snapshot, tier);
  if (rule === undefined) throw new Cancelled();
  return { tier, rule };
}
