import { loadedFiles } from '../../../agents/loading/index.ts';
import { misnamedFiles } from '../../../agents/loading/misnamed.ts';
import { isIgnoredBy, ownCandidates } from '../../../agents/loading/ownership.ts';
import type { Problem } from '../../../model/finding.ts';
import { code } from '../../../model/prose.ts';
import type { Project } from '../../../project/project.ts';
import { foldMany, TOP } from '../shared.ts';

export function wrongNames(project: Project): Problem[] {
  return foldMany([...misnamed(project), ...brokenLinks(project)]);
}

function misnamed({ snapshot, config }: Project): Problem[] {
  const files = misnamedFiles(snapshot).filter(({ path }) => !isIgnoredBy(config.ignore, path));
  if (files.length === 0) return [];
  // An import or a setting can bring a file of any name.
  const arriving = new Set(
    config.agents
      .flatMap((agent) => loadedFiles(agent, snapshot, ''))
      .filter(({ when, importedBy }) => when === 'start' || importedBy)
      .map(({ path }) => path),
  );
  return files
    .filter(({ path }) => !arriving.has(path))
    .map(({ path, rightPath }) => {
      const isCaseOnly = path.toLowerCase() === rightPath.toLowerCase();
      return {
        severity: 'warning',
        file: path,
        ...TOP,
        message: `Agents look for ${code(rightPath)} and pass over this file${isCaseOnly ? ', except on a disk that ignores letter case' : ''}.`,
        help: `${snapshot.exists(rightPath) ? 'Move its text into' : 'Rename it to'} ${code(rightPath)}.`,
        subject: path,
        variant: 'name',
      };
    });
}

function brokenLinks({ snapshot, config }: Project): Problem[] {
  return ownCandidates(snapshot, config.ignore).flatMap(({ path }) => {
    const [target, real] = [snapshot.linkTarget(path), snapshot.realPath(path)];
    // A target outside the repository, in a submodule or made by a build may well be there.
    if (target === undefined || real === undefined) return [];
    if (snapshot.exists(real) || snapshot.isOutOfSight(real)) return [];
    return {
      severity: 'warning',
      file: path,
      ...TOP,
      message: `This is a link to ${code(target)}, which does not exist, so no agent is sent anything from it.`,
      help: 'Point it at the file that holds the instructions, or delete it.',
      subject: path,
      variant: 'link',
    };
  });
}
