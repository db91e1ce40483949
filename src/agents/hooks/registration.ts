import { AGENT_IDS, type AgentId } from '../../model/agent-id.ts';
import type { Config } from '../../model/config.ts';
import type { FileChange } from '../../model/file-change.ts';
import { GUARD_PATH } from '../../model/layout.ts';
import { matchesPattern } from '../../model/path-pattern.ts';
import type { PolicyRule } from '../../model/policy.ts';
import { childOf, parentOf } from '../../model/repo-path.ts';
import type { Snapshot } from '../../repo/snapshot.ts';
import { decodeText } from '../../repo/text.ts';
import { HOOK_PROTOCOLS } from './index.ts';
import type { InstallOptions } from './install/installer.ts';
import { registrationNotes } from './install/notes.ts';
import { choosePackages, isCopiedTree } from './install/packages.ts';
import { indentationOf } from './json-edit.ts';
import { planOpencodeDenials } from './native-deny/opencode.ts';
import { isMisencoded } from './settings-file.ts';
import { settingsDirectories } from './setup.ts';
import { isUntracked } from './unshared.ts';

interface SettingsPlace extends Pick<InstallOptions, 'path' | 'guard'> {
  agent: AgentId;
}

/** JSON files that the repository's formatter has already accepted. */
const STYLE_SAMPLES = ['biome.json', 'biome.jsonc', 'package.json'];

/** Registers the guard for the configured agents and packages, and takes it out everywhere else. */
export function registerGuard(
  snapshot: Snapshot,
  config: Config,
  rules: readonly PolicyRule[],
): { changes: FileChange[]; notes: string[] } {
  const { chosen } = choosePackages(snapshot, config);
  const { failClosed, nativeDeny } = config.hooks;
  const indent = STYLE_SAMPLES.map((file) => indentationOf(snapshot.text(file) ?? '')).find(Boolean) ?? '  ';
  const nativeRules = nativeDeny ? rules : [];
  const wanted = config.agents.flatMap((agent) => placesFor(snapshot, agent, chosen));
  const isKept = (path: string) =>
    wanted.some((place) => place.path === path) ||
    config.ignore.some((pattern) => matchesPattern(pattern, path));
  const changes = [
    ...wanted.flatMap((place) => addition(snapshot, place, { failClosed, nativeRules, indent })),
    ...planOpencodeDenials(snapshot, config.agents.includes('opencode') ? nativeRules : [], indent),
    ...removals(snapshot, isKept),
  ];
  return { changes, notes: registrationNotes(snapshot, snapshot.with(changes), config) };
}

/** Takes every registration out, and removes the files that held nothing else. */
export function unregisterGuard(snapshot: Snapshot): FileChange[] {
  return [...removals(snapshot, () => false), ...planOpencodeDenials(snapshot, [])];
}

function addition(
  snapshot: Snapshot,
  { agent, path, guard }: SettingsPlace,
  { failClosed, nativeRules, indent }: Omit<InstallOptions, 'path' | 'guard'>,
): FileChange[] {
  const { installer, needsPlainUtf8 } = HOOK_PROTOCOLS[agent];
  const decoded = decodeText(snapshot.localBytes(path) ?? Buffer.alloc(0));
  const before = decoded.text;
  const text = installer.add(before, {
    path,
    guard,
    failClosed,
    // One list in the root keeps a change of rules to one settings file.
    nativeRules: guard === GUARD_PATH ? nativeRules : [],
    indent: indentationOf(before) ?? indent,
  });
  if (isMisencoded(decoded, needsPlainUtf8)) return [{ path, text, asPlainUtf8: true }];
  return text === before ? [] : [{ path, text }];
}

/** The real settings files to edit, each with the guard's path from there. */
function placesFor(snapshot: Snapshot, agent: AgentId, packages: readonly string[]): SettingsPlace[] {
  const { file, perPackage } = HOOK_PROTOCOLS[agent];
  const realPathIn = (directory: string) => snapshot.realPath(childOf(directory, file));
  const linked = perPackage ? snapshot.filesNamed(parentOf(file)).map(parentOf) : [];
  const readers = [...new Set([...installDirectories(snapshot, agent), ...linked])];
  const linkedFiles = new Set(
    readers.flatMap((other) => (realPathIn(other) === childOf(other, file) ? [] : [realPathIn(other)])),
  );
  const places = new Map<string, string | undefined>();
  for (const directory of ['', ...(perPackage ? packages : [])]) {
    const path = realPathIn(directory);
    if (path === undefined || places.has(path) || (directory !== '' && isUntracked(snapshot, path))) continue;
    const isShared =
      linkedFiles.has(path) && readers.some((other) => other !== directory && realPathIn(other) === path);
    const upToRoot = directory.replace(/[^/]+\/?/g, '../');
    places.set(path, isShared ? undefined : upToRoot + GUARD_PATH);
  }
  return [...places].map(([path, guard]) => ({ agent, path, guard }));
}

function installDirectories(snapshot: Snapshot, agent: AgentId): string[] {
  return HOOK_PROTOCOLS[agent].perPackage ? settingsDirectories(snapshot, agent) : [''];
}

function removals(snapshot: Snapshot, isKept: (path: string) => boolean): FileChange[] {
  // A fixture, or a project within this one, may have a guard of its own.
  const isOurs = (directory: string) =>
    directory === '' || !(isCopiedTree(directory) || snapshot.exists(childOf(directory, GUARD_PATH)));
  return AGENT_IDS.flatMap((agent) => {
    const { file, installer } = HOOK_PROTOCOLS[agent];
    const directories = installDirectories(snapshot, agent).filter(isOurs);
    const paths = new Set(
      directories.flatMap((directory) => snapshot.realPath(childOf(directory, file)) ?? []),
    );
    return [...paths].flatMap((path): FileChange[] => {
      const before = isKept(path) ? undefined : snapshot.localText(path);
      if (before === undefined) return [];
      const text = installer.remove(before, path);
      if (text === before) return [];
      return [text === '' ? { path, remove: true } : { path, text }];
    });
  });
}
