import { registerGuard } from '../agents/hooks/registration.ts';
import type { AgentId } from '../model/agent-id.ts';
import type { PathRestriction, Restriction } from '../model/rule.ts';
import { filesCovered } from './covered-files.ts';
import type { Project } from './project.ts';
import { replay, type Replay } from './replay.ts';
import { ruleStatuses, type RuleStatus } from './rule-status.ts';

/** What one restriction comes to in this repository. */
export type Reach =
  | { restriction: PathRestriction; files: string[]; replay: Replay | undefined }
  | { restriction: Exclude<Restriction, PathRestriction> };

/** What a tech lead needs in order to approve the rules. */
export interface ApprovalSheet {
  agents: readonly AgentId[];
  enforceable: (RuleStatus & { reach: Reach[] })[];
  guidance: RuleStatus[];
  /** Trust steps, and what the hooks of this repository leave uncovered. */
  caveats: string[];
}

export function approvalSheet(project: Project): ApprovalSheet {
  const { snapshot, config, compiled } = project;
  const statuses = ruleStatuses(project);
  return {
    agents: config.agents,
    enforceable: statuses.flatMap((status) =>
      status.compiled
        ? { ...status, reach: status.compiled.restrictions.map((one) => reachOf(one, project)) }
        : [],
    ),
    guidance: statuses.filter((status) => !status.compiled),
    caveats: registerGuard(snapshot, config, compiled).notes,
  };
}

function reachOf(restriction: Restriction, project: Project): Reach {
  if (restriction.type !== 'path') return { restriction };
  const files = filesCovered(project.snapshot, restriction.paths, restriction.except);
  // Reading leaves no trace in the history.
  const leavesTraces = restriction.verbs.some((verb) => verb !== 'read');
  return { restriction, files, replay: leavesTraces ? replay(project, restriction) : undefined };
}
