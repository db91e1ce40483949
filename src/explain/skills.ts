import { LOAD_MODELS } from '../agents/loading/index.ts';
import type { Arrival, Delivery, SkillSupport } from '../agents/loading/model.ts';
import { ownSkills, skillDirectories } from '../agents/loading/own-skills.ts';
import { listingOf, rejectionOf, skillsFor, skillsIn, type Skill } from '../agents/loading/skills.ts';
import type { AgentId } from '../model/agent-id.ts';
import { code, formatNumber, list } from '../model/prose.ts';
import { isWithin } from '../model/repo-path.ts';
import type { Snapshot } from '../repo/snapshot.ts';

export interface SkillDelivery {
  name: string;
  /** Of its name and description. */
  listing: { when: Arrival; reason: string; text: string };
  body: Delivery;
}

/** What becomes of each skill in the repository. */
export function skillDeliveries(agent: AgentId, snapshot: Snapshot, start: string): SkillDelivery[] {
  const support = LOAD_MODELS[agent].skills;
  const below = support.onTouch
    ? skillDirectories(snapshot).filter((directory) => isWithin(directory, start))
    : [];
  const groups = [
    ['start', skillsFor(support, snapshot, start)],
    ['on-touch', skillsIn(support, snapshot, below)],
    ['never', ownSkills(snapshot, [])],
  ] as const;
  const byPath = new Map<string, SkillDelivery>();
  for (const [found, skills] of groups) {
    for (const skill of skills.filter(({ source }) => !byPath.has(source.path))) {
      byPath.set(skill.source.path, deliveryOf(support, skill, found));
    }
  }
  return [...byPath.values()];
}

function deliveryOf(support: SkillSupport, skill: Skill, found: Arrival): SkillDelivery {
  const { path, bytes, text } = skill.source;
  const file = { path, bytes: bytes.length };
  const rejection = found === 'never' ? whereItSearches(support) : rejectionOf(support, skill);
  if (rejection !== undefined) {
    const missed = { when: 'never', reason: `a skill that is not listed: ${rejection}`, text: '' } as const;
    return { name: skill.name, listing: missed, body: { ...file, ...missed, loadedBytes: 0 } };
  }
  const reason = "a skill's body, read when the skill is used";
  return {
    name: skill.name,
    listing: {
      when: skill.manual ? 'never' : found,
      reason: whatIsListed(support, skill, found),
      text: listingOf(support, skill),
    },
    body: { ...file, when: 'on-demand', reason, loadedBytes: file.bytes, text },
  };
}

function whereItSearches({ folders, searches, nested }: SkillSupport): string {
  const patterns = folders.map((folder) => code(`${folder}/${nested ? '**' : '*'}`));
  const where = searches === 'chain' ? 'from the root down to the start directory' : 'in the start directory';
  return `the agent searches ${list(patterns)} ${where}`;
}

function whatIsListed(
  { maxDescriptionLength = Infinity }: SkillSupport,
  skill: Skill,
  found: Arrival,
): string {
  if (skill.manual) return 'only a person can start it';
  if (maxDescriptionLength === 0) return 'name only';
  const cut =
    skill.description.length > maxDescriptionLength
      ? `, cut at ${formatNumber(maxDescriptionLength)} characters`
      : '';
  return `name and description${cut}${found === 'on-touch' ? ', after a read in its directory' : ''}`;
}
