import { unregisterGuard } from '../agents/hooks/registration.ts';
import {
  CONFIG_PATH,
  GUARD_PATH,
  HOME_DIRECTORY,
  POLICY_PATH,
  PROOFS_PATH,
  WORKFLOW_PATH,
} from '../model/layout.ts';
import { code, list } from '../model/prose.ts';
import { isWithin } from '../model/repo-path.ts';
import type { Git } from '../repo/git.ts';
import type { Repository } from '../repo/repository.ts';
import { LOCAL_ACTION_FILES } from './files/local-action.ts';
import { runsOurAction } from './files/workflow.ts';
import { undoForFormatters } from './formatters/index.ts';
import { Plan } from './plan.ts';

/** Nothing, or JSON whose only values are empty objects and lists. */
const BLANK = /^(?:[\s{}[\],]|"\w+"\s*:)*$/;
const OUR_FILES = [CONFIG_PATH, GUARD_PATH, POLICY_PATH, PROOFS_PATH];

/** Takes out the guard, its registrations and the workflow. It reads no config, so a broken one cannot stop it. */
export function planRemoval({ snapshot, git }: Repository): Plan {
  const plan = new Plan(snapshot);
  plan.add(...unregisterGuard(snapshot));
  const isOurWorkflow = runsOurAction(snapshot.localText(WORKFLOW_PATH) ?? '');
  const ours = [...OUR_FILES, ...LOCAL_ACTION_FILES, ...(isOurWorkflow ? [WORKFLOW_PATH] : [])];
  plan.add(...ours.map((path) => ({ path, remove: true as const })));
  undoForFormatters(plan);
  if (git) keepBlankFiles(plan, git);

  const theirs = [...plan.after.filesUnder(HOME_DIRECTORY), WORKFLOW_PATH].filter((path) =>
    plan.after.lists(path),
  );
  if (theirs.length > 0) plan.notes.push(`Kept ${list(theirs.map(code))}, which agents-init did not write.`);
  return plan;
}

/** A file that holds only our entries may have been the team's, and blank, before they went in. */
function keepBlankFiles(plan: Plan, git: Git): void {
  for (const { path } of plan.changes.filter((change) => 'remove' in change)) {
    if (isWithin(path, HOME_DIRECTORY)) continue;
    const addedIn = git.ask(['log', '-1', '--diff-filter=A', '--format=%H', '--', `:(literal)${path}`]);
    const text = addedIn ? git.text(['cat-file', 'blob', `${addedIn}:${path}`]) : undefined;
    if (text !== undefined && BLANK.test(text)) plan.add({ path, text });
  }
}
