import { anyOf } from '../../../model/any-of.ts';
import { groupBy } from '../../../model/group-by.ts';
import { code, count, list } from '../../../model/prose.ts';
import { childOf, nameOf, parentOf } from '../../../model/repo-path.ts';
import { perSnapshot } from '../../../repo/per-snapshot.ts';
import type { Snapshot } from '../../../repo/snapshot.ts';
import { condense } from '../patterns.ts';
import { isInert, ownFiles } from '../scope.ts';
import type { PathGroup } from '../types.ts';

const DIRECTORY_NAME =
  /^((?!old|backup|legacy|archive)[a-z]+[_-])?(migrations?|migrate)$|^(drizzle|evolutions)$/i;
const LIQUIBASE_DIRECTORY = /(^|\/)(db|liquibase)\/changelogs?$/;
const VERSIONED_NAME = /^(v|m|Version|Migration)?\d+([._-]|$)|^\d{8}/i;
const MIGRATION_FILE =
  /\.(c?sql|cql|surql|edgeql|cypher|py|rb|[cm]?[jt]s|go|rs|php|cs|java|kt|exs|swift|xml|ya?ml)$/;

/** Among SQL migrations, these are the program that runs them. */
const PROGRAM_EXTENSION = /\.(go|[jt]s|py|rs)$/;

/** Flyway and golang-migrate are recognised by their file names, in any directory. */
const TELLTALE_FILE = /^V\d[\d._]*__.+\.sql$|^\d+_.+\.up\.sql$/;

/** Files that sit among the migrations and must keep changing: schema dumps, journals, indexes, repeatable scripts. */
const LIVING_FILE = anyOf(
  [
    /^(latest|current|schema|structure)\.\w+$|^\.snapshot|ModelSnapshot\.cs$/,
    /^(_journal\.json|atlas\.sum|max_migration\.txt)$|(^|[.-])master\.\w+$/,
    /^(index|mod|lib|main|migrations?|migrate|embed|env|helpers?|utils?)\.\w+$/,
    /^(Cargo\.toml|package\.json|README(\.\w+)?)$/,
    /^R__/,
  ],
  'i',
);

export interface MigrationDirectory {
  directory: string;
  /** Its numbered or dated migration files. */
  migrations: string[];
  /** Files in it that are not migrations. */
  others: string[];
}

/** Directories of numbered or dated migrations. A name alone is not enough. */
export const migrationDirectories = perSnapshot((snapshot): MigrationDirectory[] => {
  const candidates = ownFiles(snapshot).filter((file) => MIGRATION_FILE.test(file) && !isInert(file));
  const byRoot = groupBy(candidates, (file) => migrationRootOf(snapshot, file));
  return [...byRoot].flatMap(([directory, migrations]) => {
    if (!directory) return [];
    const known = new Set(migrations);
    const isVersioned = (file: string) => known.has(file) || hasVersion(file.slice(directory.length + 1));
    const others = snapshot.filesUnder(directory).filter((file) => !isVersioned(file) && !isInert(file));
    return [{ directory, migrations, others }];
  });
});

/** One group for the sure directories, and one for those that are mostly something else. */
export const migrationPaths = perSnapshot((snapshot): PathGroup[] =>
  [...groupBy(migrationDirectories(snapshot), isMostlyMigrations).values()].map((found) =>
    migrationGroup(snapshot, found),
  ),
);

export function migrationGroup(snapshot: Snapshot, found: readonly MigrationDirectory[]): PathGroup {
  const living = new Set(found.flatMap((one) => one.others.flatMap((file) => exceptionFor(one, file) ?? [])));
  const directories = found.map(({ directory }) => `${directory}/`);
  const files = count(found.flatMap(({ migrations }) => migrations).length, 'versioned file');
  const where =
    found.length > 2 ? count(found.length, 'directory', 'directories') : list(directories.map(code));
  return {
    paths: condense(snapshot, directories),
    except: condense(snapshot, [...living], { from: 2 }),
    evidence: `${files} in ${where}`,
    confident: found.every(isMostlyMigrations),
  };
}

function migrationRootOf(snapshot: Snapshot, file: string): string | undefined {
  const directory = parentOf(file);
  if (isAlembicVersions(snapshot, directory)) return directory;
  for (let root = directory; root !== ''; root = parentOf(root)) {
    const named = DIRECTORY_NAME.test(nameOf(root)) || LIQUIBASE_DIRECTORY.test(root);
    if (named && hasVersion(file.slice(root.length + 1))) return root;
  }
  return TELLTALE_FILE.test(nameOf(file)) ? directory : undefined;
}

/** Alembic names its revisions by hash. */
function isAlembicVersions(snapshot: Snapshot, directory: string): boolean {
  return (
    nameOf(directory) === 'versions' &&
    (/alembic|migrations?$/.test(parentOf(directory)) ||
      snapshot.lists(childOf(parentOf(directory), 'script.py.mako')))
  );
}

function hasVersion(relativePath: string): boolean {
  return relativePath.split('/').some((segment) => VERSIONED_NAME.test(segment));
}

function isMostlyMigrations(found: MigrationDirectory): boolean {
  const unexplained = found.others.filter((file) => MIGRATION_FILE.test(file) && !exceptionFor(found, file));
  return found.migrations.length > unexplained.length;
}

/** The pattern that keeps `file` editable, if it must be. Some are excepted as a kind, so that new ones are too. */
function exceptionFor({ migrations }: MigrationDirectory, file: string): string | undefined {
  const program = PROGRAM_EXTENSION.exec(file)?.[0];
  if (program && migrations.every((migration) => migration.endsWith('.sql')))
    return `${parentOf(file)}/*${program}`;
  return LIVING_FILE.test(nameOf(file)) ? file.replace(/\/R__[^/]+$/, '/R__*') : undefined;
}
