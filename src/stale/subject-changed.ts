import { code, count, formatNumber, list } from '../model/prose.ts';
import { resolvePath } from '../model/repo-path.ts';
import type { Observation } from '../model/report.ts';
import type { Rule } from '../model/rule.ts';
import { scopeOf } from '../project/instruction-files.ts';
import type { Project } from '../project/project.ts';
import { isToolOutput } from '../project/survey/paths/index.ts';
import { migrationPaths } from '../project/survey/paths/migrations.ts';
import { filesCovered } from '../project/survey/patterns.ts';
import { isInert } from '../project/survey/scope.ts';
import { about, boundariesOf, quoteRule } from './boundaries.ts';
import { cite, DAY_SECONDS, type Timeline } from './timeline.ts';

const OLD_DAYS = 180;
const FEWEST_COMMITS = 10;
const LARGE_SHARE = 2 / 3;
/** A directory that holds more of the repository than this is where the work goes on, and no rule's subject. */
const WIDEST_MENTION = 1 / 4;

/** Old rules whose files have mostly changed since. Age alone is not staleness, and a `Review:` date replaces this guess. */
export function findChangedSubjects(project: Project, timeline: Timeline, now: Date): Observation[] {
  const { snapshot } = project;
  const growing = new Set(migrationPaths(snapshot).flatMap(({ paths }) => filesCovered(snapshot, paths)));
  const matters = (file: string) => !isInert(file) && !growing.has(file) && !isToolOutput(snapshot, file);
  return subjectsOf(project).flatMap(({ rule, paths, except }): Observation[] => {
    const age = timeline.ageOf(rule);
    const written = timeline.commits[age];
    if (!written || rule.review || written.time > now.getTime() / 1000 - OLD_DAYS * DAY_SECONDS) return [];
    const touches = timeline
      .touchesOf(paths, except)
      .filter((touch) => touch.age < age && matters(touch.path));
    const commits = new Set(touches.map((touch) => touch.age)).size;
    if (commits < FEWEST_COMMITS) return [];
    const files = filesCovered(snapshot, paths, except).filter(matters);
    const touched = new Set(touches.map(({ path }) => path));
    const changed = files.filter((file) => touched.has(file)).length;
    if (files.length === 0 || changed < files.length * LARGE_SHARE) return [];
    return [
      {
        kind: 'subject-changed',
        ...about(rule),
        evidence: `${quoteRule(rule)} was last edited in ${cite(written)}. Since then, ${count(commits, 'commit')} added or changed ${formatNumber(changed)} of the ${count(files.length, 'file')} in ${list(paths.map(code), { most: 3 })}.`,
        action: 'Read it again. If it still holds, add a `Review:` date; if not, rewrite or remove it.',
      },
    ];
  });
}

function subjectsOf(project: Project): { rule: Rule; paths: string[]; except: string[] }[] {
  const boundaries = boundariesOf(project).map(({ rule, restriction }) => ({ rule, ...restriction }));
  const mentions = project.rules
    .filter(({ kind }) => kind !== 'enforceable')
    .map((rule) => ({ rule, paths: directoriesNamedBy(project, rule), except: [] }));
  return [...boundaries, ...mentions].filter(({ paths }) => paths.length > 0);
}

function directoriesNamedBy({ snapshot }: Project, { file, text }: Rule): string[] {
  const sizeOf = (path: string | undefined) => (path ? snapshot.filesUnder(path).length : 0);
  return (text.match(/(?<=`)[^`\s]*\/[^`\s]*(?=`)/g) ?? []).flatMap((written) => {
    const path = [scopeOf(snapshot, file), ''].map((base) => resolvePath(base, written)).find(sizeOf);
    return path && sizeOf(path) <= snapshot.files.length * WIDEST_MENTION ? `${path}/` : [];
  });
}
