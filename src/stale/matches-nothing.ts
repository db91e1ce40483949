import { code } from '../model/prose.ts';
import type { Observation } from '../model/report.ts';
import { TIER_NAMES } from '../model/rule.ts';
import type { Project } from '../project/project.ts';
import { staleReferences } from '../project/references/index.ts';
import { filesCovered } from '../project/survey/patterns.ts';
import { isInert } from '../project/survey/scope.ts';
import { boundariesOf } from './boundaries.ts';
import { cite, type Timeline } from './timeline.ts';

/** Boundaries whose last file has gone although their path may live on, held by a child file or a `.gitkeep`. */
export function findEmptyBoundaries(project: Project, timeline: Timeline): Observation[] {
  const { snapshot } = project;
  const linted = new Set(
    staleReferences(project)
      .filter(({ doubtful }) => !doubtful)
      .map(({ rule }) => rule?.id),
  );
  return boundariesOf(project).flatMap(({ rule, restriction }) => {
    // What must not be read or committed is rightly absent.
    if (linted.has(rule.id) || restriction.verbs.some((verb) => verb === 'read' || verb === 'commit'))
      return [];
    return restriction.paths.flatMap((path): Observation[] => {
      if (!filesCovered(snapshot, [path]).every(isInert)) return [];
      const last = timeline.touchesOf([path]).find((touch) => !isInert(touch.path));
      // A rule written after the files went is there to keep them away.
      if (last?.status !== 'deleted' || last.age >= timeline.ageOf(rule) || snapshot.isIgnored(last.path))
        return [];
      const move = last.commit.changes.find(
        (change) => change.status === 'renamed' && change.from === last.path,
      );
      const fate = move ? `moved to ${code(move.path)}` : 'was removed';
      return [
        {
          kind: 'matches-nothing',
          file: rule.file,
          line: rule.line,
          subject: path,
          evidence: `${code(path)} no longer covers anything: its last file, ${code(last.path)}, ${fate} in ${cite(last.commit)}.`,
          action: `${move ? 'Point' : 'Remove or redirect'} this ${TIER_NAMES[rule.tier]} rule${move ? ' at the new place' : ''}, then run \`agents-init sync\`.`,
        },
      ];
    });
  });
}
