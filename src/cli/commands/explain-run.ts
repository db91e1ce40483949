import fs from 'node:fs';
import path from 'node:path';
import { explain } from '../../explain/index.ts';
import type { AgentId } from '../../model/agent-id.ts';
import { UserError } from '../../model/user-error.ts';
import { loadProject } from '../../project/project.ts';
import { explanationsAsText } from '../../render/explain.ts';
import { toJson } from '../../render/plain.ts';
import type { Repository } from '../../repo/repository.ts';
import { repositoryHere } from '../repository-here.ts';
import { print, wantsColour } from '../terminal.ts';

export interface ExplainOptions {
  agent?: AgentId;
  format: 'text' | 'json';
}

export async function runExplain(given: string, { agent, format }: ExplainOptions): Promise<void> {
  const repository = repositoryHere();
  const directory = startDirectory(repository, given);
  const project = loadProject(repository);
  const agents = await Promise.all(
    (agent ? [agent] : project.config.agents).map((id) => explain(repository, project, id, directory)),
  );
  if (format === 'json') print(toJson(agent ? agents[0] : { agents }));
  else print(explanationsAsText(agents, { colour: wantsColour(), columns: process.stdout.columns }));
}

/** From the current directory, or else from the root, as paths in the output are. */
function startDirectory({ root, snapshot }: Repository, given: string): string {
  const spellings = [given, given.replaceAll('\\', '/')];
  const found = [process.cwd(), root]
    .flatMap((base) => spellings.map((spelling) => path.resolve(base, spelling)))
    .find((candidate) => fs.existsSync(candidate));
  if (found === undefined || !fs.statSync(found).isDirectory()) {
    throw new UserError(`${given} is not a directory.`, 'Name the directory in which the agent is started.');
  }
  const relative = path.relative(root, fs.realpathSync(found));
  const directory = relative.replaceAll(path.sep, '/');
  const isOutside = /^\.\.(\/|$)/.test(directory) || path.isAbsolute(relative);
  if (isOutside || snapshot.isInSubmodule(directory)) {
    throw new UserError(`${given} is not part of this repository.`, 'Run `agents-init explain` from there.');
  }
  return directory;
}
