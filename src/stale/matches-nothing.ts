import { code } from '../model/prose.ts';
import type { Observation } from '../model/report.ts';
import { keepsOut, TIER_NAMES, type Rule } from '../model/rule.ts';
import { filesCovered } from '../project/covered-files.ts';
import type { Project } from '../project/project.ts';
import { staleReferences } from '../project/references/index.ts';
import { isInert } from '../project/survey/scope.ts';
import { boundariesOf } from './boundaries.ts';
import { cite, type Timeline, type Touch } from './timeline.ts';

/** Boundaries whose last file has gone although their path may live on, held by a child file or a `.gitkeep`. */
export function findEmptyBoundaries(project: Project, timeline: Timeline): Observation[] {
  const { snapshot } = project;
  const linted = new Set(
    staleReferences(project)
      .filter(({ doubtful }) => !doubtful)
      .map(({ rule }) => rule?.id),
  );
  return boundariesOf(project).flatMap(({ rule, restriction }) => {
    if (restriction.verbs.some(keepsOut) || linted.has(rule.id)) return [];
    return restriction.paths.flatMap((path) => {
      if (!filesCovered(snapshot, [path]).every(isInert)) return [];
      const last = timeline.touchesOf([path]).find((touch) => !isInert(touch.path));
      if (last?.status !== 'deleted' || snapshot.isIgnored(last.path)) return [];
      // A rule written after the files went is there to keep them away.
      return last.age >= timeline.ageOf(rule) ? [] : describe(rule, path, last);
    });
  });
}

function describe({ file, line, tier }: Rule, path: string, last: Touch): Observation {
  const move = last.commit.changes.find((change) => change.status === 'renamed' && change.from === last.path);
  const fate = move ? `moved to ${code(move.path)}` : 'was removed';
  const rule = `this ${TIER_NAMES[tier]} rule`;
  const remedy = move ? `Point ${rule} at the new place` : `Remove or redirect ${rule}`;
  return {
    kind: 'matches-nothing',
    file,
    line,
    subject: path,
    evidence: `${code(path)} no longer covers anything: its last file, ${code(last.path)}, ${fate} in ${cite(last.commit)}.`,
    action: `${remedy}, then run \`agents-init sync\`.`,
  };
}
