import { notesAsList, planAsList, planAsPreview } from '../../render/plan.ts';
import { applyPlan } from '../../scaffold/apply.ts';
import { planRemoval } from '../../scaffold/remove.ts';
import { repositoryHere } from '../repository-here.ts';
import { print, tell, wantsColour, widthOf } from '../terminal.ts';

export function runRemove(dryRun: boolean): void {
  const repository = repositoryHere();
  const plan = planRemoval(repository);
  if (plan.changes.length === 0) {
    print('Nothing to remove: agents-init is not set up here.');
  } else if (dryRun) {
    print(`${planAsPreview(plan, wantsColour())}\nDry run: nothing was changed.`);
  } else {
    applyPlan(repository.root, plan);
    print(
      `${planAsList(plan, wantsColour())}\nRemoved. The Markdown stays, and its rules are now advice that nothing enforces.`,
    );
  }
  tell(notesAsList(plan.notes, widthOf(process.stderr)));
}
