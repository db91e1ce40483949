import { LOCAL_ACTION_DIRECTORY } from '../model/layout.ts';
import { packageFile } from './package-files.ts';
import type { Plan } from './plan.ts';

const MANIFEST_PATH = `${LOCAL_ACTION_DIRECTORY}/action.yml`;

/** Copies the Action into the repository, for a workflow that has no published reference to use. */
export function planLocalAction(plan: Plan): void {
  // As .mjs it is a module whatever the client's package.json says.
  const script = 'action.mjs';
  plan.add(
    { path: MANIFEST_PATH, text: packageFile('action.yml').replace('dist/action.js', script) },
    { path: `${LOCAL_ACTION_DIRECTORY}/${script}`, text: packageFile('dist/action.js') },
    { path: `${LOCAL_ACTION_DIRECTORY}/NOTICES.txt`, text: licences() },
    // GitHub then folds the copy away in a pull request.
    { path: `${LOCAL_ACTION_DIRECTORY}/.gitattributes`, text: '* linguist-generated\n' },
  );
}

export function planLocalActionUpgrade(plan: Plan): void {
  if (plan.before.isFile(MANIFEST_PATH) && plan.after.isFile(MANIFEST_PATH)) planLocalAction(plan);
}

function licences(): string {
  return `agents-init\n\n${packageFile('LICENSE')}\n${packageFile('dist/THIRD-PARTY-NOTICES.txt')}`;
}
