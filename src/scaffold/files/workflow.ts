import { LOCAL_ACTION_DIRECTORY, WORKFLOW_PATH } from '../../model/layout.ts';
import { code } from '../../model/prose.ts';
import { UserError } from '../../model/user-error.ts';
import type { Plan } from '../plan.ts';
import { renderTemplate } from '../templates.ts';
import { LOCAL_ACTION_FILES, planLocalAction } from './local-action.ts';

const LOCAL_REFERENCE = `./${LOCAL_ACTION_DIRECTORY}`;
const SIGNATURE = '# Written by agents-init';
const USES = /(\buses:\s*["']?)([^\s"']+)/g;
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
    const text = renderTemplate('workflow.yml', {
      actionRef: reference,
      localAction: reference === LOCAL_REFERENCE,
    });
    plan.add({ path: WORKFLOW_PATH, text });
  } else if (!runsOurAction(existing)) {
    plan.notes.push(
      `${code(WORKFLOW_PATH)} is the team's own and does not run the Action, so it was left alone.`,
    );
    return;
  } else if (actionRef !== undefined) {
    plan.add({ path: WORKFLOW_PATH, text: withReference(existing, actionRef, plan.notes) });
  }

  if (plan.after.text(WORKFLOW_PATH)?.includes(LOCAL_REFERENCE)) planLocalAction(plan);
  else plan.add(...LOCAL_ACTION_FILES.map((path) => ({ path, remove: true as const })));
}

export function runsOurAction(workflow: string): boolean {
  return workflow.includes(SIGNATURE) || usedActions(workflow).some(isNamedLikeOurs);
}

/** Ours is the step that names agents-init, or else the only Action that is not GitHub's own. */
function withReference(workflow: string, actionRef: string, notes: string[]): string {
  const used = usedActions(workflow);
  const current = used.find(isNamedLikeOurs) ?? (used.length === 1 ? used[0] : undefined);
  if (current === undefined && !used.includes(actionRef)) {
    notes.push(
      `It is unclear which step of ${code(WORKFLOW_PATH)} runs agents-init: set \`uses: ${actionRef}\` there.`,
    );
  }
  return workflow.replace(USES, (step, key: string, action: string) =>
    action === current ? key + actionRef : step,
  );
}

function usedActions(workflow: string): string[] {
  const actions = [...workflow.matchAll(USES)].flatMap(([, , action]) => action ?? []);
  return [...new Set(actions)].filter((action) => !action.startsWith('actions/'));
}

function isNamedLikeOurs(action: string): boolean {
  return action.includes('agents-init');
}
