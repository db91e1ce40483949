import { AGENT_NAMES, type AgentId } from '../../model/agent-id.ts';
import { ROOT_INSTRUCTIONS } from '../../model/layout.ts';
import { code, list } from '../../model/prose.ts';
import type { Project } from '../../project/project.ts';
import type { Answers } from '../answers.ts';
import { sectionsPastTheCut } from '../instructions/adopt.ts';
import type { Asker } from './asker.ts';
import { askBoundaries } from './boundaries.ts';
import { askChildren } from './children.ts';
import { askAlways, askCommands } from './commands.ts';
import type { Interview } from './shared.ts';

/** Asks what `given`, from the flags, leaves open. */
export async function conductInterview(interview: Interview, given: Partial<Answers>): Promise<Answers> {
  const { asker, project } = interview;
  const agents = given.agents ?? (await askAgents(interview));
  const commands = await askCommands(interview);
  const always = await askAlways(interview, commands);
  const ask = await askBoundaries(interview, 'ask');
  const never = await askBoundaries(interview, 'never');
  return {
    agents,
    language: project.config.language,
    commands,
    always,
    ask: ask.rules,
    never: never.rules,
    guidanceOnly: [...ask.guidanceOnly, ...never.guidanceOnly],
    children: await askChildren(interview, [...ask.rules, ...never.rules]),
    failClosed: await askAboutNode(asker, project),
    moveBoundaries: await askToMoveBoundaries(asker, project),
  };
}

function askAgents({ asker, offers }: Interview): Promise<AgentId[]> {
  const choices = offers.agents.map(({ id, signs, accepted }) => ({
    label: AGENT_NAMES[id],
    evidence: signs.length > 0 ? `the repository has ${list(signs.map(code))}` : undefined,
    value: id,
    checked: accepted,
  }));
  return asker.many('Which agents does the team use?', choices, 1);
}

async function askAboutNode(asker: Asker, { snapshot, config }: Project): Promise<boolean> {
  if (snapshot.isFile('package.json')) return config.hooks.failClosed;
  return asker.one('The hook needs Node 20. Does every machine on the team have it?', [
    { label: 'Yes', evidence: 'a hook that cannot run blocks the call', value: true },
    { label: 'No, or not sure yet', evidence: 'without Node the agent works on, unguarded', value: false },
  ]);
}

async function askToMoveBoundaries(asker: Asker, { snapshot, files }: Project): Promise<boolean> {
  const root = files.find(({ path }) => path === snapshot.realPath(ROOT_INSTRUCTIONS));
  if (!root || sectionsPastTheCut(root).length === 0) return false;
  return asker.confirm(`Codex cuts ${code(root.path)} off before its boundaries. Move them to the top?`);
}
