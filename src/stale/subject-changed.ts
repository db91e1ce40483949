import { code, count, formatNumber, list } from '../model/prose.ts';
import { resolvePath } from '../model/repo-path.ts';
import type { Observation } from '../model/report.ts';
import { nameRule } from '../model/rule-name.ts';
import type { Rule } from '../model/rule.ts';
import { filesCovered } from '../project/covered-files.ts';
import type { Project } from '../project/project.ts';
import { isToolOutput, migrationPaths } from '../project/survey/paths/index.ts';
import { isInert } from '../project/survey/scope.ts';
import { about, boundariesOf } from './boundaries.ts';
import { cite, daysBefore, type Timeline, type Touch } from './timeline.ts';

const OLD_DAYS = 180;
const FEWEST_COMMITS = 10;
const LARGE_SHARE = 2 / 3;
const PATH_IN_CODE_SPAN = /(?<=`)[^`\s]*\/[^`\s]*(?=`)/g;

interface Subject {
  rule: Rule;
  paths: string[];
  except: string[];
}

/** Old rules whose files have mostly changed since. Age alone is not staleness, and a `Review:` date replaces this guess. */
export function findChangedSubjects(project: Project, timeline: Timeline, now: Date): Observation[] {
  const { snapshot } = project;
  const growing = new Set(migrationPaths(snapshot).flatMap(({ paths }) => filesCovered(snapshot, paths)));
  const matters = (file: string) => !isInert(file) && !growing.has(file) && !isToolOutput(snapshot, file);
  return subjectsOf(project).flatMap(({ rule, paths, except }): Observation | [] => {
    const age = timeline.ageOf(rule);
    const written = timeline.commits[age];
    if (!written || rule.review || written.time > daysBefore(now, OLD_DAYS)) return [];
    const touches = timeline
      .touchesOf(paths, except)
      .filter((touch) => touch.age < age && matters(touch.path));
    const commits = new Set(touches.map((touch) => touch.age)).size;
    if (commits < FEWEST_COMMITS) return [];
    const files = filesCovered(snapshot, paths, except).filter(matters);
    // A boundary expects its files to be left alone. Guidance expects work, and dates only when they are replaced.
    const measure = rule.kind === 'enforceable' ? filesChanged : filesReplaced;
    const { verb, changed, of } = measure(files, touches);
    if (files.length === 0 || of === 0 || changed < of * LARGE_SHARE) return [];
    const change = `${count(commits, 'commit')} ${verb} ${formatNumber(changed)} of the ${count(of, 'file')}`;
    return {
      kind: 'subject-changed',
      ...about(rule),
      evidence: `Since ${nameRule(rule)} was last edited, in ${cite(written)}, ${change} in ${list(paths.map(code), { most: 3 })}.`,
      action: 'Read it again. If it still holds, add a `Review:` date; if not, rewrite or remove it.',
    };
  });
}

function filesChanged(files: readonly string[], touches: readonly Touch[]) {
  const touched = new Set(touches.map(({ path }) => path));
  return {
    verb: 'added or changed',
    changed: files.filter((file) => touched.has(file)).length,
    of: files.length,
  };
}

function filesReplaced(files: readonly string[], touches: readonly Touch[]) {
  const firstStatus = new Map(touches.map(({ path, status }) => [path, status]));
  const original = [...new Set([...files, ...firstStatus.keys()])].filter(
    (file) => firstStatus.get(file) !== 'added',
  );
  const present = new Set(files);
  return {
    verb: 'moved or removed',
    changed: original.filter((file) => !present.has(file)).length,
    of: original.length,
  };
}

function subjectsOf(project: Project): Subject[] {
  const boundaries = boundariesOf(project).map(({ rule, restriction }) => ({ rule, ...restriction }));
  const mentions = project.rules
    .filter(({ kind }) => kind !== 'enforceable')
    .map((rule) => ({ rule, paths: directoriesNamedBy(project, rule), except: [] }));
  return [...boundaries, ...mentions].filter(({ paths }) => paths.length > 0);
}

function directoriesNamedBy({ snapshot, scopeOf }: Project, rule: Rule): string[] {
  return (rule.text.match(PATH_IN_CODE_SPAN) ?? []).flatMap((written) => {
    const candidates = [scopeOf(rule), ''].map((base) => resolvePath(base, written));
    const directory = candidates.find((path) => path && snapshot.isDirectory(path));
    return directory ? `${directory}/` : [];
  });
}
