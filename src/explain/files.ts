import { LOAD_MODELS } from '../agents/loading/index.ts';
import { misnamedFiles } from '../agents/loading/misnamed.ts';
import { inLoadOrder, type Delivery } from '../agents/loading/model.ts';
import { sourceAt } from '../agents/loading/source.ts';
import type { CountTokens } from '../markdown/tokens.ts';
import { AGENT_NAMES, type AgentId } from '../model/agent-id.ts';
import { code } from '../model/prose.ts';
import type { Project } from '../project/project.ts';
import { sha256 } from '../repo/digest.ts';
import type { Snapshot } from '../repo/snapshot.ts';
import type { ExplainedFile } from './explanation.ts';

/** Adds the files that `loaded` does not account for, and keeps the load order. */
export function withOthers(loaded: readonly Delivery[], others: readonly Delivery[]): Delivery[] {
  const known = new Set(loaded.map(({ path }) => path));
  const added = others.filter(({ path }) => !known.has(path) && known.add(path));
  return inLoadOrder([...loaded, ...added]);
}

/** Misnamed files, and files that only an import brings. */
export function passedOver(snapshot: Snapshot, project: Project, agent: AgentId): Delivery[] {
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

export function fileExplainer(snapshot: Snapshot, project: Project, countTokens: CountTokens) {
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
