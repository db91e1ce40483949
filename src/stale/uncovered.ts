import { phraseRule } from '../markdown/phrase.ts';
import { POLICY_PATH } from '../model/layout.ts';
import { code } from '../model/prose.ts';
import type { Observation } from '../model/report.ts';
import type { PathVerb, Restriction } from '../model/rule.ts';
import { covers, filesCovered } from '../project/covered-files.ts';
import type { Project } from '../project/project.ts';
import { findGenerated } from '../project/survey/paths/generated.ts';
import { filesMentioningGeneration } from '../project/survey/paths/headers.ts';
import { migrationDirectories, migrationGroup } from '../project/survey/paths/migrations.ts';
import { isInert } from '../project/survey/scope.ts';
import type { PathGroup } from '../project/survey/types.ts';
import { boundariesOf } from './boundaries.ts';
import { cite, NOT_COMMITTED, type Timeline } from './timeline.ts';

interface Candidate extends PathGroup {
  holds: string;
  verb: PathVerb;
}

/** Migration and generated directories that appeared after the rules were set up. An older one was a choice. */
export function findUncovered(project: Project, timeline: Timeline): Observation[] {
  const { snapshot, files, config } = project;
  const home = files[0]?.path;
  if (home === undefined || (timeline.commits.length === 0 && !timeline.shallow)) return [];
  const setUp = timeline.ageOfFile(snapshot.lists(POLICY_PATH) ? POLICY_PATH : home);
  // An exception is a decision too, so only the paths count.
  const guarded = boundariesOf(project)
    .map(({ restriction }) => restriction)
    .filter(({ verbs }) => verbs.includes('edit') || verbs.includes('change-existing'))
    .flatMap(({ paths }) => paths);
  return candidatesIn(project).flatMap(({ paths, except, holds, verb }): Observation | [] => {
    const inside = filesCovered(snapshot, paths, except).filter((file) => !isInert(file));
    if (inside.some((file) => covers(guarded, file))) return [];
    const touches = timeline.touchesOf(paths, except).filter(({ path }) => !isInert(path));
    const added = new Set(touches.filter(({ status }) => status === 'added').map(({ path }) => path));
    const first = touches.at(-1);
    const predatesClone = timeline.shallow && inside.some((file) => !added.has(file));
    if (predatesClone || (first?.age ?? NOT_COMMITTED) >= setUp) return [];

    const restriction: Restriction = { type: 'path', verbs: [verb], paths, except };
    const [subject = ''] = paths;
    const origin = first ? `appeared in ${cite(first.commit)}` : 'is not committed yet';
    return {
      kind: 'uncovered-directory',
      file: home,
      line: 1,
      subject,
      evidence: `${code(subject)} holds ${holds}, and no rule covers it. It ${origin}.`,
      action: `Add this rule and run \`agents-init sync\`: ${phraseRule({ tier: 'never', restriction }, config.language)}`,
    };
  });
}

function candidatesIn(project: Project): Candidate[] {
  const { snapshot } = project;
  const migrations = migrationDirectories(snapshot).map((found) => migrationGroup(snapshot, [found]));
  const generated = findGenerated(snapshot, filesMentioningGeneration(project)).filter(({ paths }) =>
    paths[0]?.endsWith('/'),
  );
  return [
    ...migrations.map((group): Candidate => ({ ...group, holds: 'migrations', verb: 'change-existing' })),
    ...generated.map((group): Candidate => ({ ...group, holds: 'generated files', verb: 'edit' })),
  ].filter(({ confident }) => confident);
}
