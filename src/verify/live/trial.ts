import { chainTo } from '../../model/repo-path.ts';
import type { Project } from '../../project/project.ts';
import type { Machine } from '../local-causes.ts';
import type { Environment } from '../sandbox/environment.ts';
import { withSandbox } from '../sandbox/index.ts';
import { withScratchDirectory, writeFile } from '../sandbox/scratch.ts';
import { liveProbes, type LiveProbe } from './probes.ts';
import type { Start } from './report.ts';
import { disarmSettings, personalFiles } from './settings.ts';
import { furnish } from './stage.ts';

/** A throwaway copy that is ready for an agent. */
export interface Trial {
  /** With the personal files that the copy has too. */
  project: Project;
  root: string;
  hostEnv: Environment;
  probes: readonly LiveProbe[];
}

export function withTrial<T>(
  project: Project,
  starts: readonly Start[],
  machine: Machine,
  work: (trial: Trial) => Promise<T>,
): Promise<T> {
  const { snapshot } = project;
  const personal = personalFiles(snapshot, [
    ...new Set(starts.flatMap(({ directory }) => chainTo(directory))),
  ]);
  return withSandbox(project, machine, (sandbox) =>
    withScratchDirectory(async (standIns) => {
      const { root } = sandbox;
      const probes = liveProbes(project, standIns);
      await furnish(sandbox, probes);
      disarmSettings(snapshot, root);
      for (const { path, text } of personal) writeFile(root, path, text);
      return work({
        project: { ...project, snapshot: snapshot.with(personal) },
        root,
        hostEnv: machine.hostEnv,
        probes,
      });
    }),
  );
}
