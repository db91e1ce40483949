import { code, count, list } from '../model/prose.ts';
import type { Observation } from '../model/report.ts';
import { nameRule } from '../model/rule-name.ts';
import type { Project } from '../project/project.ts';
import { replayCommits, stoppedFiles } from '../project/replay.ts';
import { about, boundariesOf } from './boundaries.ts';
import { cite, DAY_SECONDS, type Timeline } from './timeline.ts';

const PERIOD_DAYS = 90;
const FEWEST_BREACHES = 3;

/** Never rules that the team's own commits keep breaking. For Ask first, a commit may well have been asked about. */
export function findOftenBroken(project: Project, timeline: Timeline): Observation[] {
  const since = (timeline.commits[0]?.time ?? 0) - PERIOD_DAYS * DAY_SECONDS;
  return boundariesOf(project).flatMap(({ rule, restriction }): Observation[] => {
    if (rule.tier !== 'never') return [];
    const written = timeline.ageOf(rule);
    const touches = timeline
      .touchesOf(restriction.paths, restriction.except)
      .filter(({ age, commit }) => age < written && commit.time >= since);
    const { stopped } = replayCommits(project, restriction, [
      ...new Set(touches.map(({ commit }) => commit)),
    ]);
    // Such a rule lets a tool change the files, and history cannot tell the tool from a person.
    if (stopped.length < FEWEST_BREACHES || rule.directEditsOnly) return [];
    const files = stoppedFiles({ stopped }).map(code);
    const change =
      files.length < stopped.length && files.length <= 3
        ? `If ${list(files)} must keep changing, add an \`except\``
        : 'If these changes were right, narrow the rule or move it to Ask first';
    return [
      {
        kind: 'often-broken',
        ...about(rule),
        evidence: `${count(stopped.length, 'commit')} within ${PERIOD_DAYS} days broke ${nameRule(rule)}: ${list(stopped.map(cite), { most: 3 })}. They touched ${list(files, { most: 3 })}.`,
        action: `${change}. Otherwise make the pull request check a required one.`,
      },
    ];
  });
}
