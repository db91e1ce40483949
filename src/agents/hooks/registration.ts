import { AGENT_IDS, type AgentId } from '../../model/agent-id.ts';
import type { Config } from '../../model/config.ts';
import type { FileChange } from '../../model/file-change.ts';
import { GUARD_PATH } from '../../model/layout.ts';
import type { PolicyRule } from '../../model/policy.ts';
import { childOf, nameOf } from '../../model/repo-path.ts';
import type { Snapshot } from '../../repo/snapshot.ts';
import { choosePackages } from './install/packages.ts';
import { TARGETS } from './install/targets.ts';
import { indentationOf } from './json-edit.ts';

/** JSON files that the repository's formatter has already accepted. */
const STYLE_SAMPLES = ['biome.json', 'biome.jsonc', 'package.json'];

/** Registers the guard for the configured agents and packages, and takes it out everywhere else. */
export function registerGuard(
  snapshot: Snapshot,
  config: Config,
  rules: readonly PolicyRule[],
): { changes: FileChange[]; notes: string[] } {
  const packages = choosePackages(snapshot, config);
  const usualIndent = STYLE_SAMPLES.map((file) => indentationOf(snapshot.text(file) ?? '')).find(Boolean);
  const wanted = new Set<string>();
  const changes: FileChange[] = [];
  for (const agent of config.agents) {
    const { file, perPackage, installer } = TARGETS[agent];
    for (const directory of ['', ...(perPackage ? packages.chosen : [])]) {
      const path = snapshot.realPath(childOf(directory, file));
      if (path === undefined || wanted.has(path) || (directory !== '' && isUnshared(snapshot, path)))
        continue;
      wanted.add(path);
      const before = snapshot.localText(path) ?? '';
      const text = installer.add(before, {
        path,
        guard: directory.replace(/[^/]+\/?/g, '../') + GUARD_PATH,
        failClosed: config.hooks.failClosed,
        nativeRules: config.hooks.nativeDeny && directory === '' ? rules : [],
        indent: indentationOf(before) ?? usualIndent ?? '  ',
      });
      if (text !== before) changes.push({ path, text });
    }
  }
  const notes = config.agents.flatMap((agent) => TARGETS[agent].trustStep ?? []);
  return { changes: [...changes, ...removals(snapshot, wanted)], notes };
}

/** Takes every registration out, and removes the files that held nothing else. */
export function unregisterGuard(snapshot: Snapshot): FileChange[] {
  return removals(snapshot, new Set());
}

function isUnshared(snapshot: Snapshot, path: string): boolean {
  return !snapshot.lists(path) && snapshot.isIgnored(path);
}

function removals(snapshot: Snapshot, kept: ReadonlySet<string>): FileChange[] {
  return AGENT_IDS.flatMap((agent) =>
    settingsFiles(snapshot, agent).flatMap((path): FileChange[] => {
      const before = kept.has(path) ? undefined : snapshot.localText(path);
      if (before === undefined) return [];
      const text = TARGETS[agent].installer.remove(before, path);
      if (text === before) return [];
      return [text === '' ? { path, remove: true } : { path, text }];
    }),
  );
}

function settingsFiles(snapshot: Snapshot, agent: AgentId): string[] {
  const { file, perPackage } = TARGETS[agent];
  const nested = perPackage
    ? snapshot.filesNamed(nameOf(file)).filter((path) => path.endsWith(`/${file}`))
    : [];
  return [...new Set([file, ...nested].flatMap((path) => snapshot.realPath(path) ?? []))];
}
