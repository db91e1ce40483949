import { matchesPattern } from '../model/path-pattern.ts';
import { childOf, parentOf, resolvePath } from '../model/repo-path.ts';
import { manifestStrings, manifestValue } from './manifest.ts';
import { perSnapshot } from './per-snapshot.ts';
import type { Snapshot } from './snapshot.ts';

export interface WorkspacePackage {
  directory: string;
  name?: string;
}

type Reader<Value> = (snapshot: Snapshot, file: string) => Value;

interface WorkspaceKind {
  /** The file that lists the members. */
  root: string;
  /** Patterns of directories; those with a leading "!" are left out. */
  members: Reader<string[]>;
  /** The files of which a member has one. */
  manifests: string[];
}

const listAt =
  (...keys: string[]): Reader<string[]> =>
  (snapshot, file) =>
    manifestStrings(snapshot, file, ...keys);

const membersAndExclude =
  (...table: string[]): Reader<string[]> =>
  (snapshot, file) => [
    ...manifestStrings(snapshot, file, ...table, 'members'),
    ...manifestStrings(snapshot, file, ...table, 'exclude').map((pattern) => `!${pattern}`),
  ];

const captures =
  (pattern: RegExp): Reader<string[]> =>
  (snapshot, file) =>
    [...(snapshot.text(file) ?? '').matchAll(pattern)].flatMap((match) => match[1] ?? []);

/** What follows `include`: up to the closing parenthesis, or on while lines end in a comma. */
const GRADLE_INCLUDE = /^[ \t]*include\b[ \t]*(\([^)]*|(?:.*,\s*\n)*.*)/gm;
/** A line that holds only a directory, with or without `use` before it. */
const GO_WORK_MEMBER = /^[ \t]*(?:use[ \t]+)?"?([\w.][\w./-]*)"?[ \t]*(?:\/\/.*)?$/gm;

const gradleProjects: Reader<string[]> = (snapshot, file) =>
  captures(GRADLE_INCLUDE)(snapshot, file)
    .flatMap((names) => names.match(/(?<=["'])[\w:./-]+(?=["'])/g) ?? [])
    .map((name) => name.replaceAll(':', '/'));

const NODE = ['package.json'];
const GRADLE = ['build.gradle', 'build.gradle.kts'];

const KINDS: WorkspaceKind[] = [
  { root: 'package.json', members: listAt('workspaces'), manifests: NODE },
  { root: 'package.json', members: listAt('workspaces', 'packages'), manifests: NODE },
  { root: 'pnpm-workspace.yaml', members: listAt('packages'), manifests: NODE },
  { root: 'lerna.json', members: listAt('packages'), manifests: NODE },
  { root: 'deno.json', members: listAt('workspace'), manifests: ['deno.json', ...NODE] },
  { root: 'Cargo.toml', members: membersAndExclude('workspace'), manifests: ['Cargo.toml'] },
  {
    root: 'pyproject.toml',
    members: membersAndExclude('tool', 'uv', 'workspace'),
    manifests: ['pyproject.toml'],
  },
  {
    root: 'go.work',
    members: captures(GO_WORK_MEMBER),
    manifests: ['go.mod'],
  },
  { root: 'pom.xml', members: captures(/<module>([^<]+)<\/module>/g), manifests: ['pom.xml'] },
  { root: 'settings.gradle', members: gradleProjects, manifests: GRADLE },
  { root: 'settings.gradle.kts', members: gradleProjects, manifests: GRADLE },
];

const NAME_READERS: Record<string, Reader<unknown>> = {
  'package.json': (snapshot, file) => manifestValue(snapshot, file, 'name'),
  'deno.json': (snapshot, file) => manifestValue(snapshot, file, 'name'),
  'Cargo.toml': (snapshot, file) => manifestValue(snapshot, file, 'package', 'name'),
  'pyproject.toml': (snapshot, file) => manifestValue(snapshot, file, 'project', 'name'),
  'go.mod': (snapshot, file) => captures(/^module[ \t]+"?([^\s"]+)/gm)(snapshot, file)[0],
};

/** Workspaces further down than `frontend/package.json` are nearly always fixtures or examples. */
const MAX_ROOT_DEPTH = 2;

/** The members of every workspace at or just below the root, sorted. The root itself is never one. */
export const workspacePackages = perSnapshot((snapshot): readonly WorkspacePackage[] => {
  const packages = new Map<string, WorkspacePackage>();
  for (const kind of KINDS) {
    const roots = snapshot.filesNamed(kind.root).filter((file) => file.split('/').length <= MAX_ROOT_DEPTH);
    for (const member of roots.flatMap((root) => membersOf(snapshot, kind, root))) {
      if (member.directory !== '' && !packages.has(member.directory)) packages.set(member.directory, member);
    }
  }
  return [...packages.values()].sort((a, b) => (a.directory < b.directory ? -1 : 1));
});

function membersOf(snapshot: Snapshot, kind: WorkspaceKind, root: string): WorkspacePackage[] {
  const patterns = kind.members(snapshot, root);
  const fromRoot = (pattern: string) => resolvePath(parentOf(root), pattern.replace(/^!/, '').trim()) ?? [];
  const included = patterns.filter((pattern) => !pattern.startsWith('!')).flatMap(fromRoot);
  const excluded = patterns.filter((pattern) => pattern.startsWith('!')).flatMap(fromRoot);
  return kind.manifests.flatMap((manifest) =>
    manifestsMatching(snapshot, included, manifest)
      .filter((file) => !excluded.some((pattern) => matchesPattern(childOf(pattern, manifest), file)))
      .map((file) => ({
        directory: parentOf(file),
        // Few callers want the name, and each takes a manifest to be read.
        get name() {
          const name = NAME_READERS[manifest]?.(snapshot, file);
          return typeof name === 'string' ? name : undefined;
        },
      })),
  );
}

function manifestsMatching(snapshot: Snapshot, patterns: readonly string[], manifest: string): string[] {
  return patterns.flatMap((pattern) => {
    const wanted = childOf(pattern, manifest);
    if (snapshot.lists(wanted)) return wanted;
    return snapshot.filesNamed(manifest).filter((file) => matchesPattern(wanted, file));
  });
}
