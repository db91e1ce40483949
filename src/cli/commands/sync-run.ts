import { AGENT_NAMES } from '../../model/agent-id.ts';
import { count, list } from '../../model/prose.ts';
import { notesAsList, planAsList } from '../../render/plan.ts';
import { applyPlan } from '../../scaffold/apply.ts';
import { Plan } from '../../scaffold/plan.ts';
import { planSync } from '../../scaffold/sync.ts';
import { repositoryHere } from '../repository-here.ts';
import { EXIT, print, tell, wantsColour, widthOf } from '../terminal.ts';
import type { SyncOptions } from './sync.ts';

export function runSync({ agents, check }: SyncOptions): void {
  const { root, snapshot } = repositoryHere();
  const plan = new Plan(snapshot);
  const { compiled, config } = planSync(plan, { agents });
  const state = `${count(compiled.length, 'rule')} in the policy, registered for ${list(config.agents.map((id) => AGENT_NAMES[id]))}`;

  if (plan.changes.length === 0) {
    print(`Up to date: ${state}.`);
  } else if (check) {
    print(`${planAsList(plan, wantsColour())}\nOut of date: run \`agents-init sync\` and commit the result.`);
    process.exitCode = EXIT.findings;
  } else {
    applyPlan(root, plan);
    print(`${planAsList(plan, wantsColour())}\nSynced: ${state}.`);
    tell(notesAsList(plan.notes, widthOf(process.stderr)));
  }
}
