import { CODEX_BYTE_LIMIT } from '../agents/loading/codex.ts';
import { byteLimitOf, LOAD_MODELS, loadedFiles } from '../agents/loading/index.ts';
import { misnamedFiles } from '../agents/loading/misnamed.ts';
import { ARRIVALS, type Delivery } from '../agents/loading/model.ts';
import { sourceAt } from '../agents/loading/source.ts';
import { tokenCounter, type CountTokens } from '../markdown/tokens.ts';
import { AGENT_NAMES, type AgentId } from '../model/agent-id.ts';
import { code, list } from '../model/prose.ts';
import type { Project } from '../project/project.ts';
import { sha256 } from '../repo/digest.ts';
import type { Repository } from '../repo/repository.ts';
import type { Snapshot } from '../repo/snapshot.ts';
import type { Explanation, ExplainedFile } from './explanation.ts';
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
    notes: notesOn(
      agent,
      byteLimit,
      personal.map(({ path }) => path),
    ),
  };
}

/** Adds the files that `loaded` does not account for, and keeps the load order. */
function withOthers(loaded: readonly Delivery[], others: readonly Delivery[]): Delivery[] {
  const known = new Set(loaded.map(({ path }) => path));
  const added = others.filter(({ path }) => !known.has(path) && known.add(path));
  return [...loaded, ...added].sort((a, b) => ARRIVALS.indexOf(a.when) - ARRIVALS.indexOf(b.when));
}

/** Misnamed files, and files that only an import brings. */
function passedOver(snapshot: Snapshot, project: Project, agent: AgentId): Delivery[] {
  const never = (path: string, reason: string): Delivery => {
    return { path, when: 'never', reason, bytes: snapshot.size(path) ?? 0, loadedBytes: 0, text: '' };
  };
  const whyNoImport = LOAD_MODELS[agent].imports ? 'follows none from here' : 'expands none';
  return [
    ...misnamedFiles(snapshot).map(({ path, rightPath }) =>
      never(path, `agents look for ${code(rightPath)}`),
    ),
    ...project.files.map(({ path }) =>
      never(path, `only an import brings it, and ${AGENT_NAMES[agent]} ${whyNoImport}`),
    ),
  ];
}

function fileExplainer(snapshot: Snapshot, project: Project, countTokens: CountTokens) {
  const rulesByFile = new Map(project.files.map(({ path, rules }) => [path, rules]));
  return ({ path, when, bytes, loadedBytes, text, reason, cutAtLine, miss }: Delivery): ExplainedFile => {
    const source = sourceAt(snapshot, path);
    const firstLost = when === 'never' && miss?.cause !== 'same-text' ? 1 : (cutAtLine ?? Infinity);
    const lost = rulesByFile.get(path)?.filter(({ endLine }) => endLine >= firstLost) ?? [];
    const isGarbled = when !== 'never' && source?.encoding.startsWith('utf-16');
    return {
      path,
      when,
      bytes,
      loadedBytes,
      tokens: countTokens(text),
      sha256: sha256(source?.bytes ?? ''),
      reason: isGarbled ? `${reason}; it is UTF-16, which arrives garbled` : reason,
      cutAtLine,
      lostRules: lost.map(({ line, tier, text }) => ({ line, tier, text })),
    };
  };
}

function notesOn(agent: AgentId, byteLimit: number | undefined, personal: readonly string[]): string[] {
  return [
    personal.length > 0 &&
      `Git ignores ${list(personal.map(code), { most: 3 })}, so teammates may be sent something else.`,
    byteLimit !== undefined &&
      byteLimit !== CODEX_BYTE_LIMIT &&
      'The byte limit comes from `.codex/config.toml`, and holds only once the user trusts the project.',
    agent === 'cursor' && "This follows Cursor's documentation and is unverified.",
  ].filter((note) => note !== false);
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
