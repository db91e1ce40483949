import { count } from '../../../model/prose.ts';
import type { PathRestriction, PathVerb } from '../../../model/rule.ts';
import { covers, filesCovered } from '../../covered-files.ts';
import type { Project } from '../../project.ts';
import { replay } from '../../replay.ts';
import { condense } from '../patterns.ts';
import type { PathGroup, Proposal } from '../types.ts';

/** More than this make a rule that nobody reads. */
const MOST_PATHS = 6;

/** A rule over the paths of `groups`, with its history replayed. */
export function pathProposal(
  project: Project,
  groups: readonly PathGroup[],
  verbs: PathVerb[],
  fields: Pick<Proposal, 'topic' | 'tier' | 'instead' | 'why' | 'who'>,
): Proposal {
  const all = condense(project.snapshot, [...new Set(groups.flatMap((group) => group.paths))]);
  const paths = all.slice(0, MOST_PATHS);
  const isShown = (path: string) => paths.includes(path) || covers(paths, path);
  const shown = groups.filter((group) => group.paths.some(isShown));
  const except = [...new Set(shown.flatMap((group) => group.except))];
  const restriction: PathRestriction = { type: 'path', verbs, paths, except };
  const evidence = [...new Set(shown.map((group) => group.evidence))].slice(0, 2);
  const leftOut = all.length > MOST_PATHS ? [`${count(all.length - MOST_PATHS, 'more path')} left out`] : [];
  return {
    ...fields,
    restriction,
    evidence: [...evidence, ...leftOut].join('; '),
    matchedFiles: filesCovered(project.snapshot, paths, except).length,
    replay: replay(project, restriction),
    confident: shown.every((group) => group.confident),
  };
}
