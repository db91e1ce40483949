import { CODEX_BYTE_LIMIT } from '../agents/loading/codex.ts';
import { byteLimitOf, loadedFiles } from '../agents/loading/index.ts';
import { tokenCounter } from '../markdown/tokens.ts';
import type { AgentId } from '../model/agent-id.ts';
import type { FileChange } from '../model/file-change.ts';
import { code, list } from '../model/prose.ts';
import type { Project } from '../project/project.ts';
import type { Repository } from '../repo/repository.ts';
import type { Explanation } from './explanation.ts';
import { fileExplainer, passedOver, withOthers } from './files.ts';
import { mcpServers } from './mcp-servers.ts';
import { skillDeliveries } from './skills.ts';
import { personalFiles, surroundingsOf } from './this-machine.ts';

/** What `agent` is sent on this machine when it is started in `directory`. Nothing is run. */
export async function explain(
  repository: Repository,
  project: Project,
  agent: AgentId,
  directory: string,
): Promise<Explanation> {
  const countTokens = await tokenCounter();
  const personal = personalFiles(project.snapshot, directory);
  const snapshot = project.snapshot.with(personal);
  const skills = skillDeliveries(agent, snapshot, directory);
  const loaded = loadedFiles(agent, snapshot, directory, surroundingsOf(repository));
  const deliveries = withOthers(loaded, [
    ...skills.map(({ body }) => body),
    ...passedOver(snapshot, project, agent),
  ]);
  const files = deliveries.map(fileExplainer(snapshot, project, countTokens));
  const listings = skills.map(({ name, body, listing: { text, ...arrival } }) => {
    return { name, path: body.path, ...arrival, tokens: countTokens(text) };
  });

  const resident = [...files, ...listings].filter(({ when }) => when === 'start');
  const tokens = { used: sum(resident.map((part) => part.tokens)), limit: project.config.limits.tokens };
  const byteLimit = byteLimitOf(agent, snapshot, directory);
  const wanted = loaded.filter(({ text, miss }) => text !== '' || miss?.cause === 'over-budget');
  const bytes =
    byteLimit === undefined ? undefined : { used: sum(wanted.map((file) => file.bytes)), limit: byteLimit };
  return {
    agent,
    directory,
    files,
    skills: listings,
    mcpServers: mcpServers(agent, snapshot, directory),
    budgets: { tokens, bytes },
    notes: notesOn(agent, byteLimit, personal),
  };
}

function notesOn(agent: AgentId, byteLimit: number | undefined, personal: readonly FileChange[]): string[] {
  const ignored = personal.map(({ path }) => code(path));
  return [
    ignored.length > 0 &&
      `Git ignores ${list(ignored, { most: 3 })}, so teammates may be sent something else.`,
    byteLimit !== undefined &&
      byteLimit !== CODEX_BYTE_LIMIT &&
      'The byte limit comes from `.codex/config.toml`, and holds only once the user trusts the project.',
    agent === 'cursor' && "This follows Cursor's documentation and is unverified.",
  ].filter((note) => note !== false);
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
