import { groupBy } from '../../../model/group-by.ts';
import { code } from '../../../model/prose.ts';
import type { Snapshot } from '../../../repo/snapshot.ts';
import { tasksIn } from '../../../repo/tasks.ts';
import type { Project } from '../../project.ts';
import { dangerOf, type Danger } from '../commands/danger.ts';
import { projectDirectories } from '../commands/index.ts';
import { invocationOf } from '../commands/task-commands.ts';
import { ownFiles } from '../scope.ts';
import type { Proposal } from '../types.ts';
import { NOTES } from './notes.ts';

const MOST_COMMANDS = 10;

/** Tests and CI throw their own data away. */
const THROWAWAY_TASK = /(^|[:_-])(tests?|e2e|ci|integration|smoke|bench\w*|help)($|[:_-])/;
/** Nobody runs these by name. */
const LIFECYCLE_SCRIPT = /^(pre|post)(install|publish|version|pack|test|build|release|deploy)|^prepare$/;

/** A framework's own commands, by a file that shows it is in use. */
const BUILT_IN: { marker: RegExp; kind: Danger['kind']; commands: string[] }[] = [
  { marker: /^bin\/rails$/, kind: 'data', commands: ['rails db:drop', 'rails db:reset'] },
  { marker: /^artisan$/, kind: 'data', commands: ['php artisan migrate:fresh', 'php artisan db:wipe'] },
  { marker: /(^|\/)schema\.prisma$/, kind: 'data', commands: ['prisma migrate reset'] },
  { marker: /\.tf$/, kind: 'release', commands: ['terraform apply', 'terraform destroy'] },
];

interface Dangerous extends Danger {
  command: string;
}

/** Ask first for what deletes data, and for what ships. A script is named itself, as well as what it runs. */
export function proposeDestructive({ snapshot, config }: Project): Proposal[] {
  const notes = NOTES[config.language];
  const found = [...dangerousTasks(snapshot), ...dangerousBuiltIns(snapshot)];
  return [...groupBy(found, ({ kind }) => kind)].map(([kind, alike]): Proposal => {
    const commands = [...new Set(alike.map(({ command }) => command))].slice(0, MOST_COMMANDS);
    const best = alike.find(({ certain }) => certain) ?? alike[0];
    return {
      topic: 'destructive',
      tier: 'ask',
      restriction: { type: 'command', commands, except: [], branches: [] },
      why: kind === 'data' ? notes.destroysData : notes.ships,
      evidence: best ? `${code(best.command)} ${best.evidence}` : '',
      matchedFiles: 0,
      confident: alike.some(({ certain }) => certain),
    };
  });
}

function dangerousTasks(snapshot: Snapshot): Dangerous[] {
  return ['', ...projectDirectories(snapshot)].flatMap((directory) =>
    tasksIn(snapshot, directory).flatMap((task) => {
      if (THROWAWAY_TASK.test(task.name) || LIFECYCLE_SCRIPT.test(task.name)) return [];
      const danger = dangerOf(snapshot, directory, task);
      return danger ? [{ ...danger, command: invocationOf(snapshot, directory, task) }] : [];
    }),
  );
}

function dangerousBuiltIns(snapshot: Snapshot): Dangerous[] {
  return BUILT_IN.flatMap(({ marker, kind, commands }) => {
    const file = ownFiles(snapshot).find((path) => marker.test(path));
    if (!file) return [];
    const evidence = `can be run here (${code(file)})`;
    return commands.map((command) => ({ command, kind, evidence, certain: true }));
  });
}
