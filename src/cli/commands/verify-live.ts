import path from 'node:path';
import { AGENT_NAMES, type AgentId } from '../../model/agent-id.ts';
import { count } from '../../model/prose.ts';
import { UserError } from '../../model/user-error.ts';
import { loadProject, type Project } from '../../project/project.ts';
import { liveAsJson, liveAsText } from '../../render/live.ts';
import { plain } from '../../render/plain.ts';
import { packageFile } from '../../scaffold/package-files.ts';
import { LIVE_AGENTS } from '../../verify/live/agents/index.ts';
import { verifyLive, type LiveOptions } from '../../verify/live/index.ts';
import { placeOf } from '../../verify/live/report.ts';
import { repositoryHere } from '../repository-here.ts';
import { EXIT, print, tell, wantsColour, widthOf } from '../terminal.ts';
import { mayRunHooks } from './verify-consent.ts';
import type { VerifyFlags } from './verify.ts';

export async function runLive({ agent, client, yes, format }: VerifyFlags): Promise<void> {
  if (process.platform === 'win32') {
    throw new UserError(
      '`verify --live` needs a POSIX shell.',
      'Run it in WSL, or run `verify` without `--live`.',
    );
  }
  const repository = repositoryHere();
  const project = loadProject(repository);
  const results = await verifyLive(project, agent ? [agent] : agentsFor(project, client), {
    root: repository.root,
    hostEnv: process.env,
    client: client && path.resolve(client),
    releasedGuard: packageFile('dist/guard.cjs'),
    mayRun: (hooks) => mayRunHooks(hooks, yes),
    onStart: tellOfStart,
  });

  const passed = results.length > 0 && results.every(({ status }) => status === 'proven');
  const style = { colour: wantsColour(), columns: widthOf() };
  print(format === 'json' ? liveAsJson(results, passed) : liveAsText(results, style));
  if (!passed) process.exitCode = EXIT.findings;
}

/** A client is one agent: the one of its name, or the only one in use. */
function agentsFor({ config }: Project, client: string | undefined): AgentId[] {
  if (client === undefined) return config.agents;
  const named = Object.entries(LIVE_AGENTS).find(([, { program }]) => program === path.parse(client).name);
  if (named) return [named[0] as AgentId];
  if (config.agents.length === 1) return config.agents;
  throw new UserError('The name after `--client` does not show which agent it is.', 'Add `--agent <id>`.');
}

const tellOfStart: LiveOptions['onStart'] = ({ agent, version }, start, probes) =>
  tell(plain(`Starting ${AGENT_NAMES[agent]} ${version} ${placeOf(start)}, for ${count(probes, 'probe')}…`));
