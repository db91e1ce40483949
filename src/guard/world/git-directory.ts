// Git's own files answer the simplest questions much faster than starting git would.
import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { attempt, readTextFile } from './read-file.ts';

interface GitDirectories {
  /** Holds this work tree's HEAD. */
  own: string;
  /** Shared by all work trees. */
  common: string;
}

/** Those of the repository that `directory` is in. */
export function findGitDirectories(directory: string): GitDirectories | undefined {
  const dotGit = join(directory, '.git');
  if (!existsSync(dotGit))
    return dirname(directory) === directory ? undefined : findGitDirectories(dirname(directory));
  const pointer = readTextFile(dotGit)?.replace('gitdir:', '').trim();
  if (pointer === undefined) return { own: dotGit, common: dotGit };
  const own = resolve(directory, pointer);
  return { own, common: resolve(own, readTextFile(join(own, 'commondir'))?.trim() ?? '.') };
}

/** The roots of the repository's main and linked work trees. */
export function workTreesOf({ common }: GitDirectories): string[] {
  const registry = join(common, 'worktrees');
  if (!existsSync(registry)) return [];
  const linked = (attempt(() => readdirSync(registry)) ?? []).flatMap((name) => {
    const pointer = readTextFile(join(registry, name, 'gitdir'))?.trim();
    return pointer ? [resolve(registry, name, pointer)] : [];
  });
  return [common, ...linked]
    .filter((dotGit) => basename(dotGit) === '.git')
    .flatMap((dotGit) => attempt(() => realpathSync(dirname(dotGit))) ?? []);
}

/** The ref that a file such as HEAD points at. */
export function symbolicRef(gitDirectory: string, name: string): string | undefined {
  return /^ref: (.*)/.exec(readTextFile(join(gitDirectory, name)) ?? '')?.[1];
}

/** Outside the work tree, so that nothing in it can be committed. */
export function stateDirectoryOf({ root, home }: { root: string; home: string }): string {
  const git = findGitDirectories(root);
  return git
    ? join(git.common, 'agents-init')
    : join(home, '.local/state/agents-init', root.replace(/[\\/:]/g, '-'));
}
