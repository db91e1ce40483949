import { HOOK_PROTOCOLS } from '../../agents/hooks/index.ts';
import { choosePackages } from '../../agents/hooks/install/packages.ts';
import { isGuard } from '../../agents/hooks/scripts.ts';
import { hookSetup } from '../../agents/hooks/setup.ts';
import { ROOT_INSTRUCTIONS } from '../../model/layout.ts';
import { chainTo, childOf } from '../../model/repo-path.ts';
import type { Project } from '../../project/project.ts';
import { asForeign, foreignHooks, type ForeignHook } from '../consent.ts';
import { startsOf } from '../starts.ts';
import { LIVE_AGENTS, type LiveAgentId } from './agents/index.ts';
import type { Start } from './report.ts';

/** From the root, from one package, and with all permissions. The notes tell of any that cannot be tried. */
export function planStarts(project: Project, agent: LiveAgentId): { starts: Start[]; notes: string[] } {
  const starts: Start[] = [{ directory: '', permissions: 'tools' }];
  const notes: string[] = [];

  const { chosen, left } = choosePackages(project.snapshot, project.config);
  const children = project.files.map(({ scope }) => scope).filter((path) => path !== '');
  const directory = heaviest(
    project,
    HOOK_PROTOCOLS[agent].perPackage ? chosen : [...chosen, ...left, ...children],
  );
  if (directory !== undefined) starts.push({ directory, permissions: 'tools' });
  else if (left.length > 0) {
    notes.push(
      'Not tried from a package: the guard is registered in none (see `hooks.packages`), so it does not run there.',
    );
  }

  if (LIVE_AGENTS[agent].keepsChecksForRoot && process.getuid?.() === 0) {
    notes.push('Not tried with all permissions, which it does not grant to the root user.');
  } else starts.push({ directory: '', permissions: 'all' });
  return { starts, notes };
}

/** The directory with the most instructions on the way to it is the first to lose some. */
function heaviest({ snapshot }: Project, directories: readonly string[]): string | undefined {
  const weightOf = (directory: string) =>
    chainTo(directory).reduce((sum, step) => sum + (snapshot.size(childOf(step, ROOT_INSTRUCTIONS)) ?? 0), 0);
  return directories.toSorted((a, b) => weightOf(b) - weightOf(a))[0];
}

/** Stricter than for `verify`, which picks the hooks that it runs: a real agent runs all that it finds. */
export function hooksToAgreeTo(
  project: Project,
  agent: LiveAgentId,
  starts: readonly Start[],
  releasedGuard: string,
): ForeignHook[] {
  const vetted = startsOf(project, agent);
  const others = starts.flatMap(({ directory }) => {
    const { hooks, active } = hookSetup(project.snapshot, agent, directory);
    return hooks.filter(
      (hook) => !(isGuard(hook) && active.includes(hook) && vetted.includes(hook.directory)),
    );
  });
  return [...foreignHooks(project, [agent], releasedGuard), ...others.map((hook) => asForeign(agent, hook))];
}
