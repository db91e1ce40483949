import { coversPath } from '../../../model/path-pattern.ts';
import { code, count, list } from '../../../model/prose.ts';
import { tasksIn } from '../../../repo/tasks.ts';
import type { Project } from '../../project.ts';
import { lastYearOfCommits, replay, stoppedFiles } from '../../replay.ts';
import { invocationOf } from '../commands/task-commands.ts';
import { migrationDirectories, migrationPaths } from '../paths/migrations.ts';
import { condense } from '../patterns.ts';
import type { PathGroup, Proposal } from '../types.ts';
import { NOTES } from './notes.ts';
import { pathProposal, stoppedCount } from './path-proposal.ts';

const NEW_MIGRATION_TASK =
  /^(db[:_-])?(migration|makemigrations|(new|create|generate|add)[:_-]migration|migrat(e|ions?)[:_-](new|create|generate|make|add))$/;

/** Every team mends a migration now and then. */
const TOLERATED_COMMITS = 2;

export function proposeMigrations(project: Project): Proposal[] {
  const { snapshot, config } = project;
  const notes = NOTES[config.language];
  const task = tasksIn(snapshot, '').find(({ name }) => NEW_MIGRATION_TASK.test(name));
  const instead = notes.addMigration(task && invocationOf(snapshot, '', task));
  return migrationPaths(snapshot).map((found) => {
    const exemption = exemptionFor(project, found);
    const group = { ...found, except: [...found.except, ...(exemption?.paths ?? [])] };
    const proposal = pathProposal(project, [group], ['change-existing'], {
      topic: 'migrations',
      tier: 'never',
      instead,
      why: notes.migrationsHaveRun,
    });
    const editsInPlace =
      stoppedCount(proposal.replay) > Math.max(TOLERATED_COMMITS, commitsThatAdd(project, group));
    return { ...proposal, exemption, confident: proposal.confident && !editsInPlace };
  });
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
  const known = group.except.filter((path) =>
    files.some((file) => coversPath({ paths: [path], except: [] }, file)),
  );
  const paths = [
    ...known,
    ...condense(project.snapshot, files.filter((file) => coversPath(group, file)).sort(), 2),
  ];
  const evidence = `would have stopped ${count(stopped.length, 'commit')} in the last year of history that changed no migration, only ${list(paths.map(code))}`;
  return { paths, evidence };
}

function commitsThatAdd(project: Project, group: PathGroup): number {
  return lastYearOfCommits(project).filter(({ changes }) =>
    changes.some(({ status, path }) => status === 'added' && coversPath(group, path)),
  ).length;
}
