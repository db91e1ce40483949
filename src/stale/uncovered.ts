import { phraseRule } from '../markdown/phrase.ts';
import { POLICY_PATH } from '../model/layout.ts';
import { coversPath } from '../model/path-pattern.ts';
import { code } from '../model/prose.ts';
import type { Observation } from '../model/report.ts';
import type { PathVerb } from '../model/rule.ts';
import type { Project } from '../project/project.ts';
import { findGenerated } from '../project/survey/paths/generated.ts';
import { migrationDirectories, migrationGroup } from '../project/survey/paths/migrations.ts';
import { filesCovered } from '../project/survey/patterns.ts';
import { filesMentioningGeneration } from '../project/survey/paths/headers.ts';
import { isInert } from '../project/survey/scope.ts';
import type { PathGroup } from '../project/survey/types.ts';
import { boundariesOf } from './boundaries.ts';
import { cite, type Timeline } from './timeline.ts';

interface Candidate extends PathGroup {
  holds: string;
  verb: PathVerb;
}

/** Migration and generated directories that appeared after the rules were set up. An older one was a choice. */
export function findUncovered(project: Project, timeline: Timeline): Observation[] {
  const { snapshot, files, config } = project;
  const home = files[0]?.path;
  if (home === undefined || (timeline.commits.length === 0 && !timeline.shallow)) return [];
  const setUp = ageOfFirst(timeline, snapshot.lists(POLICY_PATH) ? POLICY_PATH : home);
  const guards = boundariesOf(project)
    .map(({ restriction }) => restriction)
    .filter(({ verbs }) => verbs.includes('edit') || verbs.includes('change-existing'));
  return candidatesIn(project).flatMap(({ paths, except, holds, verb }): Observation[] => {
    const inside = filesCovered(snapshot, paths, except).filter((file) => !isInert(file));
    // An exception is a decision too, so only the paths count.
    if (inside.some((file) => guards.some((guard) => coversPath({ ...guard, except: [] }, file)))) return [];
    const touches = timeline.touchesOf(paths, except).filter(({ path }) => !isInert(path));
    const added = new Set(touches.filter(({ status }) => status === 'added').map(({ path }) => path));
    const first = touches.at(-1);
    const predatesClone = timeline.shallow && inside.some((file) => !added.has(file));
    if (predatesClone || (first?.age ?? -1) >= setUp) return [];
    const rule = phraseRule(
      { tier: 'never', restriction: { type: 'path', verbs: [verb], paths, except } },
      config.language,
    );
    const [subject = ''] = paths;
    return [
      {
        kind: 'uncovered-directory',
        file: home,
        line: 1,
        subject,
        evidence: `${code(subject)} holds ${holds}, and no rule covers it. It ${first ? `appeared in ${cite(first.commit)}` : 'is not committed yet'}.`,
        action: `Add this rule and run \`agents-init sync\`: ${rule}`,
      },
    ];
  });
}

/** -1 for a file that is not committed yet, Infinity for one from before a shallow clone begins. */
function ageOfFirst(timeline: Timeline, file: string): number {
  const first = timeline.touchesOf([file]).at(-1);
  return first?.status === 'added' ? first.age : timeline.shallow ? Infinity : -1;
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
