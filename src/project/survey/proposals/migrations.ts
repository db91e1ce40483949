import { anyOf } from '../../../model/any-of.ts';
import { groupBy } from '../../../model/group-by.ts';
import { coversPath, matchesPattern } from '../../../model/path-pattern.ts';
import { code, count, list } from '../../../model/prose.ts';
import { tasksIn } from '../../../repo/tasks.ts';
import { mayMatch } from '../../covered-files.ts';
import type { Project } from '../../project.ts';
import { lastYearOfCommits, replay, stoppedFiles } from '../../replay.ts';
import { invocationOf } from '../commands/task-commands.ts';
import {
  migrationDirectories,
  migrationGroup,
  migrationPaths,
  type MigrationDirectory,
} from '../paths/migrations.ts';
import { condense } from '../patterns.ts';
import type { PathGroup, Proposal } from '../types.ts';
import { NOTES } from './notes.ts';
import { pathProposal } from './path-proposal.ts';

const NEW_MIGRATION = anyOf([
  /migration|makemigrations/,
  /(new|create|generate|add)[:_-]migration/,
  /migrat(e|ions?)[:_-](new|create|generate|make|add)/,
]);
const NEW_MIGRATION_TASK = new RegExp(`^(db[:_-])?(${NEW_MIGRATION.source})$`);

/** Every team mends a migration now and then. */
const TOLERATED_COMMITS = 2;

export function proposeMigrations(project: Project): Proposal[] {
  const { snapshot, config } = project;
  const notes = NOTES[config.language];
  const task = tasksIn(snapshot, '').find(({ name }) => NEW_MIGRATION_TASK.test(name));
  const instead = notes.addMigration(task && invocationOf(snapshot, '', task));
  return byConfidence(project).map((found) => {
    const exemption = exemptionFor(project, found);
    const group = { ...found, except: [...new Set([...found.except, ...(exemption?.paths ?? [])])] };
    const fields = { topic: 'migrations', tier: 'never', instead, why: notes.migrationsHaveRun } as const;
    return { ...pathProposal(project, [group], ['change-existing'], fields), exemption };
  });
}

/** One system of migrations may be frozen while the team edits another in place. */
function byConfidence(project: Project): PathGroup[] {
  const { snapshot } = project;
  const systems = migrationPaths(snapshot).flatMap(({ paths, confident }) =>
    paths.map((path) => {
      const directories = migrationDirectories(snapshot).filter(({ directory }) =>
        matchesPattern(path, directory),
      );
      return { directories, confident: confident && !isEditedInPlace(project, path, directories) };
    }),
  );
  return [...groupBy(systems, ({ confident }) => confident)].map(([confident, alike]) => {
    const directories = alike.flatMap((system) => system.directories);
    return { ...migrationGroup(snapshot, directories), confident };
  });
}

function isEditedInPlace(
  project: Project,
  path: string,
  directories: readonly MigrationDirectory[],
): boolean {
  const others = new Set(directories.flatMap((found) => found.others));
  const isNear = mayMatch([path]);
  const isMigration = (file: string) => isNear(file) && !others.has(file) && matchesPattern(path, file);
  const statuses = lastYearOfCommits(project).map(({ changes }) =>
    changes.filter((change) => isMigration(change.path)).map(({ status }) => status),
  );
  const editing = statuses.filter((all) => all.includes('modified') || all.includes('deleted')).length;
  return editing > Math.max(TOLERATED_COMMITS, statuses.filter((all) => all.includes('added')).length);
}

/** The files that are no migrations and that the team keeps changing. */
function exemptionFor(project: Project, group: PathGroup): Proposal['exemption'] {
  const others = new Set(migrationDirectories(project.snapshot).flatMap((found) => found.others));
  const unexcepted = replay(project, {
    type: 'path',
    verbs: ['change-existing'],
    paths: group.paths,
    except: [],
  });
  const stopped = (unexcepted?.stopped ?? []).filter(({ files }) => files.every((file) => others.has(file)));
  if (stopped.length === 0) return undefined;
  const files = stoppedFiles({ stopped });
  const excepted = group.except.filter((path) => files.some((file) => matchesPattern(path, file)));
  const stillCovered = files.filter((file) => coversPath(group, file)).sort();
  const paths = [...excepted, ...condense(project.snapshot, stillCovered, { from: 2 })];
  const evidence = `would have stopped ${count(stopped.length, 'commit')} in the last year of history that changed no migration, only ${list(paths.map(code))}`;
  return { paths, evidence };
}
