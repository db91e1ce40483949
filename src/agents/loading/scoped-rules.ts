// Folders of rule files whose front matter may tie them to some of the repository's files.
import { code, list } from '../../model/prose.ts';
import { childOf } from '../../model/repo-path.ts';
import { perSnapshot } from '../../repo/per-snapshot.ts';
import type { Snapshot } from '../../repo/snapshot.ts';
import type { Source } from './source.ts';

export interface RuleFolder {
  folder: string;
  suffix: string;
  /** The front matter key that holds the globs. */
  key: string;
}

export const CLAUDE_RULES: RuleFolder = { folder: '.claude/rules', suffix: '.md', key: 'paths' };
export const CURSOR_RULES: RuleFolder = { folder: '.cursor/rules', suffix: '.mdc', key: 'globs' };
export const COPILOT_RULES: RuleFolder = {
  folder: '.github/instructions',
  suffix: '.instructions.md',
  key: 'applyTo',
};

export const RULE_FOLDERS = [CLAUDE_RULES, COPILOT_RULES, CURSOR_RULES];

const MATCH_ALL = new Set(['**', '**/*']);

export function ruleFiles(snapshot: Snapshot, directory: string, { folder, suffix }: RuleFolder): string[] {
  return filesThrough(snapshot, childOf(directory, folder)).filter((path) => path.endsWith(suffix));
}

const listings = perSnapshot(() => new Map<string, string[]>());

/** The files below a folder, also where it or a folder in it is a link. */
export function filesThrough(snapshot: Snapshot, folder: string): readonly string[] {
  const files = listings(snapshot).get(folder) ?? walk(snapshot, folder, 1);
  listings(snapshot).set(folder, files);
  return files;
}

function walk(snapshot: Snapshot, folder: string, linksLeft: number): string[] {
  const real = snapshot.realPath(folder);
  if (!real) return [];
  return snapshot.filesUnder(real).flatMap((file) => {
    const path = folder + file.slice(real.length);
    if (!snapshot.isDirectory(file)) return path;
    return linksLeft > 0 ? walk(snapshot, path, linksLeft - 1) : [];
  });
}

/** Empty when the rule applies to everything. */
export function globsOf(source: Source | undefined, { key }: RuleFolder): string[] {
  const globs = [source?.frontMatter.fields[key]]
    .flat()
    .flatMap((value) => (typeof value === 'string' ? (value.match(/(?:\{[^{}]*\}|[^,])+/g) ?? []) : []))
    .map((glob) => glob.trim())
    .filter((glob) => glob !== '');
  return globs.some((glob) => MATCH_ALL.has(glob)) ? [] : globs;
}

export function fileMatching(globs: readonly string[]): string {
  return `a file that matches ${list(globs.map(code), { joiner: 'or', most: 3 })}`;
}
