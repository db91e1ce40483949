import { CLAUDE_IMPORTS } from '../agents/loading/claude-code.ts';
import { importsOf } from '../agents/loading/imports.ts';
import { isForeignDirectory, isIgnoredBy, ownCandidates } from '../agents/loading/ownership.ts';
import { isMarkdown, sourceAt } from '../agents/loading/source.ts';
import { MAX_DOCUMENT_BYTES } from '../markdown/document.ts';
import type { Config } from '../model/config.ts';
import { CONFIG_PATH } from '../model/layout.ts';
import { code, formatNumber } from '../model/prose.ts';
import { parentOf } from '../model/repo-path.ts';
import { UserError } from '../model/user-error.ts';
import type { Snapshot } from '../repo/snapshot.ts';

const MAX_FILES = 5000;
const MAX_MEGABYTES = 16;

/** The instruction files that are the project's own policy, the root's first: from each real path to its scope. */
export function findInstructionFiles(
  snapshot: Snapshot,
  { ignore }: Pick<Config, 'ignore'>,
): Map<string, string> {
  const candidates = ownCandidates(snapshot, ignore);
  // Also before the imports are followed, since that parses the files.
  assertWithinLimits(
    snapshot,
    candidates.map(({ path }) => path),
  );
  const scopes = new Map<string, string>();
  const add = (path: string, directory: string) => {
    const real = snapshot.realPath(path);
    if (real === undefined || !snapshot.lists(real) || isIgnoredBy(ignore, real)) return;
    if (!scopes.has(real)) scopes.set(real, directory);
  };
  for (const { path, directory } of candidates) add(path, directory);
  // A map's iterator also visits what is added on the way, which follows imports to any depth.
  for (const [path, directory] of scopes) {
    for (const target of markdownImportedBy(snapshot, path)) add(target, directory);
  }
  assertWithinLimits(snapshot, [...scopes.keys()]);
  return scopes;
}

export function markdownImportedBy(snapshot: Snapshot, path: string): string[] {
  const source = sourceAt(snapshot, path);
  return (source ? importsOf(source, CLAUDE_IMPORTS, parentOf(path)) : [])
    .flatMap(({ target }) => target ?? [])
    .filter((target) => isMarkdown(target) && !isForeignDirectory(snapshot, parentOf(target)));
}

function assertWithinLimits(snapshot: Snapshot, files: readonly string[]): void {
  // A file past the limit for one is not parsed, and gets a finding of its own.
  const sizes = files.map((file) => snapshot.size(file) ?? 0).filter((size) => size <= MAX_DOCUMENT_BYTES);
  const bytes = sizes.reduce((sum, size) => sum + size, 0);
  if (files.length <= MAX_FILES && bytes <= MAX_MEGABYTES * 1024 ** 2) return;
  throw new UserError(
    `The instruction files here are more than the ${formatNumber(MAX_FILES)} files or ${MAX_MEGABYTES} MB that agents-init reads.`,
    `List those that are not the project's policy under \`ignore\` in ${code(CONFIG_PATH)}.`,
  );
}
