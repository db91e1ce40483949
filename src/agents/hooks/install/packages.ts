import type { Config } from '../../../model/config.ts';
import { CONFIG_PATH } from '../../../model/layout.ts';
import { matchesPattern } from '../../../model/path-pattern.ts';
import { code } from '../../../model/prose.ts';
import { parentOf, resolvePath } from '../../../model/repo-path.ts';
import { UserError } from '../../../model/user-error.ts';
import type { Snapshot } from '../../../repo/snapshot.ts';
import { workspacePackages } from '../../../repo/workspaces.ts';

/** Past this, a settings file in each package would swamp the onboarding pull request. */
const MOST_AUTOMATIC_PACKAGES = 12;

/** Trees that get copied, embedded or compared file by file. */
const COPIED_TREES =
  /(^|\/)(templates?|fixtures?|__fixtures__|testdata|snapshots?|__snapshots__|vendor|third[_-]party|node_modules|res|resources)(\/|$)/i;

export function isCopiedTree(directory: string): boolean {
  return COPIED_TREES.test(directory);
}

/** The workspace packages that get a registration of their own, and those that go without. */
export function choosePackages(snapshot: Snapshot, config: Config): { chosen: string[]; left: string[] } {
  const all = workspacePackages(snapshot)
    .map(({ directory }) => directory)
    .filter((directory) => directory !== '');
  const chosen = new Set(select(all, snapshot, config.hooks.packages));
  return { chosen: [...chosen], left: all.filter((directory) => !chosen.has(directory)) };
}

function select(all: string[], snapshot: Snapshot, setting: Config['hooks']['packages']): string[] {
  if (Array.isArray(setting)) return setting.flatMap((written) => named(written, all, snapshot));
  // Cargo and uv take every directory that `members = ["x/*"]` finds for a package, hidden ones too.
  const parents = new Set(all.map(parentOf));
  const safe = all.filter((directory) => !isCopiedTree(directory) && !parents.has(directory));
  return setting === 'all' || (setting === 'auto' && safe.length <= MOST_AUTOMATIC_PACKAGES) ? safe : [];
}

function named(written: string, all: string[], snapshot: Snapshot): string[] {
  const path = resolvePath('', written.replaceAll('\\', '/'));
  if (path !== undefined && snapshot.isDirectory(path)) return path === '' ? [] : [path];
  const matching = all.filter((directory) => path !== undefined && matchesPattern(path, directory));
  if (matching.length > 0) return matching;
  throw new UserError(
    `${CONFIG_PATH} lists ${code(written)} under \`hooks.packages\`, and there is no such directory.`,
    'Correct or remove that entry.',
  );
}
