import { CLAUDE_IMPORTS } from '../agents/loading/claude-code.ts';
import { importsOf } from '../agents/loading/imports.ts';
import { isForeignDirectory, isIgnoredBy, ownCandidates } from '../agents/loading/ownership.ts';
import { isMarkdown, sourceAt } from '../agents/loading/source.ts';
import type { Config } from '../model/config.ts';
import { parentOf } from '../model/repo-path.ts';
import { perSnapshot } from '../repo/per-snapshot.ts';
import type { Snapshot } from '../repo/snapshot.ts';

const everyScope = perSnapshot((snapshot) => scopesOf(snapshot, []));

/** The real paths of the instruction files that are the project's own policy, the root's first. */
export function findInstructionFiles(snapshot: Snapshot, { ignore }: Pick<Config, 'ignore'>): string[] {
  return [...(ignore.length === 0 ? everyScope(snapshot) : scopesOf(snapshot, ignore)).keys()];
}

/**
 * The directory that an instruction file speaks for. It is not always the file's own: `.claude/rules/db.md` and
 * a `docs/rules.md` that the root file imports both speak for the root.
 */
export function scopeOf(snapshot: Snapshot, file: string): string {
  return everyScope(snapshot).get(file) ?? parentOf(file);
}

function scopesOf(snapshot: Snapshot, ignore: readonly string[]): Map<string, string> {
  const scopes = new Map<string, string>();
  const add = (path: string, directory: string) => {
    const real = snapshot.realPath(path);
    if (real === undefined || !snapshot.lists(real) || isIgnoredBy(ignore, real)) return;
    if (!scopes.has(real)) scopes.set(real, directory);
  };
  for (const { path, directory } of ownCandidates(snapshot, ignore)) add(path, directory);
  // A map's iterator also visits what is added on the way, which follows imports to any depth.
  for (const [path, directory] of scopes) {
    for (const target of markdownImportedBy(snapshot, path)) add(target, directory);
  }
  return scopes;
}

export function markdownImportedBy(snapshot: Snapshot, path: string): string[] {
  const source = sourceAt(snapshot, path);
  return (source ? importsOf(source, CLAUDE_IMPORTS, parentOf(path)) : [])
    .flatMap(({ target }) => target ?? [])
    .filter((target) => isMarkdown(target) && !isForeignDirectory(snapshot, parentOf(target)));
}
