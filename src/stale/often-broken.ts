import { code, count, list } from '../model/prose.ts';
import type { Observation } from '../model/report.ts';
import { nameRule } from '../model/rule-name.ts';
import type { Rule } from '../model/rule.ts';
import type { Project } from '../project/project.ts';
import { replayCommits, stoppedFiles, type Replay } from '../project/replay.ts';
import { about, boundariesOf } from './boundaries.ts';
import { cite, daysBefore, type Timeline } from './timeline.ts';

const PERIOD_DAYS = 90;
const FEWEST_BREACHES = 3;
const MOST_NAMED = 3;

/** Never rules that the team's own commits keep breaking. For Ask first, a commit may well have been asked about. */
export function findOftenBroken(project: Project, timeline: Timeline): Observation[] {
  const newest = new Date((timeline.commits[0]?.time ?? 0) * 1000);
  const since = daysBefore(newest, PERIOD_DAYS);
  return boundariesOf(project).flatMap(({ rule, restriction }) => {
    // A rule against direct edits lets a tool change the files, and history cannot tell the tool from a person.
    if (rule.tier !== 'never' || rule.directEditsOnly) return [];
    const written = timeline.ageOf(rule);
    const commits = timeline
      .touchesOf(restriction.paths, restriction.except)
      .filter(({ age, commit }) => age < written && commit.time >= since)
      .map(({ commit }) => commit);
    const replay = replayCommits(project, restriction, [...new Set(commits)]);
    return replay.stopped.length < FEWEST_BREACHES ? [] : describe(rule, replay);
  });
}

function describe(rule: Rule, { stopped }: Replay): Observation {
  const files = stoppedFiles({ stopped }).map(code);
  const commits = list(stopped.map(cite), { most: MOST_NAMED });
  const areSameFiles = files.length < stopped.length && files.length <= MOST_NAMED;
  const remedy = areSameFiles
    ? `If ${list(files)} must keep changing, add an \`except\``
    : 'If these changes were right, narrow the rule or move it to Ask first';
  return {
    kind: 'often-broken',
    ...about(rule),
    evidence: `${count(stopped.length, 'commit')} within ${PERIOD_DAYS} days broke ${nameRule(rule)}: ${commits}. They touched ${list(files, { most: MOST_NAMED })}.`,
    action: `${remedy}. Otherwise make the pull request check a required one.`,
  };
}
