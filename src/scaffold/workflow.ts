import { LOCAL_ACTION_DIRECTORY, WORKFLOW_PATH } from '../model/layout.ts';
import { code } from '../model/prose.ts';
import { UserError } from '../model/user-error.ts';
import { planLocalAction } from './local-action.ts';
import type { Plan } from './plan.ts';
import { renderTemplate } from './templates.ts';

const LOCAL_REFERENCE = `./${LOCAL_ACTION_DIRECTORY}`;
const REFERENCE = /^(\.\/[\w./-]*|[\w.-]+\/[\w./-]+@[\w./-]+)$/;

/** Writes the workflow. One that exists is the team's by now, so only its reference to the Action may change. */
export function planWorkflow(plan: Plan, actionRef: string | undefined): void {
  if (actionRef !== undefined && !REFERENCE.test(actionRef)) {
    throw new UserError(
      `${code(actionRef)} is not a reference to an Action.`,
      'Give --action-ref as OWNER/REPOSITORY@REF or as ./PATH.',
    );
  }
  const reference = actionRef ?? LOCAL_REFERENCE;
  const existing = plan.after.text(WORKFLOW_PATH);
  if (!existing?.trim()) {
    plan.add({
      path: WORKFLOW_PATH,
      text: renderTemplate('workflow.yml', {
        actionRef: reference,
        localAction: reference === LOCAL_REFERENCE,
      }),
    });
  } else if (actionRef !== undefined) {
    const ourStep = /(\buses:\s*["']?)(?!actions\/)[^\s"']*agents-init[^\s"']*/g;
    const text = existing.replace(ourStep, `$1${actionRef}`);
    if (text.includes(actionRef)) plan.add({ path: WORKFLOW_PATH, text });
    else
      plan.notes.push(
        `No step of ${code(WORKFLOW_PATH)} names agents-init: set \`uses: ${actionRef}\` there.`,
      );
  }

  if (plan.after.text(WORKFLOW_PATH)?.includes(LOCAL_REFERENCE)) planLocalAction(plan);
  else if (actionRef !== undefined) {
    plan.add(
      ...plan.after.filesUnder(LOCAL_ACTION_DIRECTORY).map((path) => ({ path, remove: true as const })),
    );
  }
}
