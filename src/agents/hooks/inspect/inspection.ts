import type { AgentId } from '../../../model/agent-id.ts';
import type { Snapshot } from '../../../repo/snapshot.ts';
import type { Cause, Hook } from '../protocol.ts';

export interface Subject {
  hook: Hook;
  agent: AgentId;
  snapshot: Snapshot;
}

/** Looks for one way in which a hook fails in silence. */
export type Inspection = (subject: Subject) => (Cause & { fatal: boolean }) | undefined;
