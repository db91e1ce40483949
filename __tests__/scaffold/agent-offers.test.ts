import { agentOffers } from '../../src/scaffold/agent-offers.ts';
import { projectOf } from '../support/project.ts';

test.each([
  [{}, ['claude-code']],
  [{ '.cursor/rules/a.mdc': '', 'GEMINI.md': '' }, ['gemini-cli', 'cursor']],
  [{ 'CLAUDE.md': '', '.agents-init/config.json': '{ "agents": ["codex"] }' }, ['codex']],
])('with %j, the agents in use are %j', (files, agents) => {
  const accepted = agentOffers(projectOf(files)).filter((offer) => offer.accepted);
  expect(accepted.map(({ id }) => id)).toEqual(agents);
});
