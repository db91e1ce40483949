import { isGuard } from '../../agents/hooks/scripts.ts';
import { GUARD_PATH, POLICY_PATH } from '../../model/layout.ts';
import { chainTo, childOf, parentOf } from '../../model/repo-path.ts';
import type { Project } from '../../project/project.ts';
import { Snapshot } from '../../repo/snapshot.ts';
import type { Trial } from './trials.ts';

/**
 * The project with the files that the trials need. The guard looks only at the files that a call names, so
 * the rest of the repository is copied only for a team's own hook.
 */
export function projectToCopy(project: Project, trials: readonly Trial[]): Project {
  const { snapshot } = project;
  const hooks = [...new Set(trials.flatMap((trial) => trial.hooks))];
  const installed = [GUARD_PATH, POLICY_PATH, ...hooks.map(({ file }) => snapshot.realPath(file) ?? file)];
  const named = trials.flatMap(({ probe, start }) =>
    [probe.file ?? [], childOf(probe.call.cwd, '.keep'), childOf(start, '.keep')].flat(),
  );
  const rest = hooks.every(isGuard) ? [] : snapshot.files;
  const files = [...installed.filter((file) => snapshot.size(file) !== undefined), ...named, ...rest];
  // What one rule takes for a file, another may take for a directory.
  const directories = new Set([...new Set(files.map(parentOf))].flatMap(chainTo));
  const source = {
    files: files.filter((file) => !directories.has(file)),
    submodules: [],
    read: (file: string) => snapshot.localBytes(file),
    size: (file: string) => snapshot.size(file),
    linkTarget: (file: string) => snapshot.linkTarget(file),
  };
  return { ...project, snapshot: new Snapshot(source) };
}
