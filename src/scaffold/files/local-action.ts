import { LOCAL_ACTION_DIRECTORY } from '../../model/layout.ts';
import { packageFile } from '../package-files.ts';
import type { Plan } from '../plan.ts';

/** As .mjs it is a module whatever the client's package.json says. */
const SCRIPT = 'action.mjs';

const CONTENTS: Record<string, () => string> = {
  'action.yml': () => packageFile('action.yml').replace('dist/action.js', SCRIPT),
  [SCRIPT]: () => packageFile('dist/action.js'),
  'NOTICES.txt': () =>
    `agents-init\n\n${packageFile('LICENSE')}\n${packageFile('dist/THIRD-PARTY-NOTICES.txt')}`,
  // GitHub then folds the copy away in a pull request.
  '.gitattributes': () => '* linguist-generated\n',
};

const pathOf = (name: string) => `${LOCAL_ACTION_DIRECTORY}/${name}`;

export const LOCAL_ACTION_FILES = Object.keys(CONTENTS).map(pathOf);

/** Copies the Action into the repository, for a workflow that has no published reference to use. */
export function planLocalAction(plan: Plan): void {
  for (const [name, content] of Object.entries(CONTENTS)) {
    plan.add({ path: pathOf(name), text: content(), asPlainUtf8: true });
  }
}

export function planLocalActionUpgrade(plan: Plan): void {
  const manifest = pathOf('action.yml');
  if (plan.before.isFile(manifest) && plan.after.isFile(manifest)) planLocalAction(plan);
}
