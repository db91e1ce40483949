import { unregisterGuard } from '../agents/hooks/registration.ts';
import { CONFIG_PATH, GUARD_PATH, HOME_DIRECTORY, POLICY_PATH, WORKFLOW_PATH } from '../model/layout.ts';
import { isWithin } from '../model/repo-path.ts';
import type { Git } from '../repo/git.ts';
import type { Repository } from '../repo/repository.ts';
import { undoForFormatters } from './formatters/index.ts';
import { Plan } from './plan.ts';

/** Takes out the guard, its registrations and the workflow. It reads no config, so a broken one cannot stop it. */
export function planRemoval({ snapshot, git }: Repository): Plan {
  const plan = new Plan(snapshot);
  plan.add(...unregisterGuard(snapshot));
  // Named as well as listed, since git may ignore them.
  const ours = [CONFIG_PATH, GUARD_PATH, POLICY_PATH, WORKFLOW_PATH, ...snapshot.filesUnder(HOME_DIRECTORY)];
  plan.add(...ours.map((path) => ({ path, remove: true as const })));
  undoForFormatters(plan);
  if (git) keepBlankFiles(plan, git);
  return plan;
}

/** A file that holds only our entries may have been the team's, and blank, before they went in. */
function keepBlankFiles(plan: Plan, git: Git): void {
  for (const { path } of plan.changes.filter((change) => 'remove' in change)) {
    if (isWithin(path, HOME_DIRECTORY)) continue;
    const addedIn = git.ask(['log', '-1', '--diff-filter=A', '--format=%H', '--', `:(literal)${path}`]);
    const text = addedIn ? git.text(['cat-file', 'blob', `${addedIn}:${path}`]) : undefined;
    if (text !== undefined && /^\s*(\{\s*\})?\s*$/.test(text)) plan.add({ path, text });
  }
}
