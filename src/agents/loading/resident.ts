import type { AgentId } from '../../model/agent-id.ts';
import type { Snapshot } from '../../repo/snapshot.ts';
import { filesAtStart, LOAD_MODELS } from './index.ts';
import type { Delivery } from './model.ts';
import { listingOf, skillsFor } from './skills.ts';

/** The repository's text that stands in the agent's context from the first request on. */
export interface ResidentText {
  files: Delivery[];
  /** The name and description of each skill. */
  skillList: string;
}

export function residentText(agent: AgentId, snapshot: Snapshot, start: string): ResidentText {
  const { skills } = LOAD_MODELS[agent];
  const listings = skillsFor(skills, snapshot, start).map((skill) => listingOf(skills, skill));
  return {
    files: filesAtStart(agent, snapshot, start).filter(({ when }) => when === 'start'),
    skillList: listings.join(''),
  };
}
