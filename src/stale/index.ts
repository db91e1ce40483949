import { lintProject } from '../lint/index.ts';
import { suppressor } from '../lint/suppression.ts';
import { REPORT_KINDS, type Observation, type Report, type ReportEntry } from '../model/report.ts';
import type { Project } from '../project/project.ts';
import { sha256 } from '../repo/digest.ts';
import { countFirings, type LoggedRefusal } from './firings.ts';
import { fromFindings } from './from-findings.ts';
import { findEmptyBoundaries } from './matches-nothing.ts';
import { findNearLimits } from './near-limit.ts';
import { findOftenBroken } from './often-broken.ts';
import { findDueForReview } from './review-due.ts';
import { findChangedSubjects } from './subject-changed.ts';
import { Timeline } from './timeline.ts';
import { findUncovered } from './uncovered.ts';

const ID_LENGTH = 10;

/** What has gone stale as of `now`. However many rules and commits there are, it makes only a few git calls. */
export async function buildReport(
  project: Project,
  { now, refusals = [] }: { now: Date; refusals?: readonly LoggedRefusal[] },
): Promise<Report> {
  const date = now.toISOString().slice(0, 10);
  const timeline = new Timeline(project);
  const broken = findOftenBroken(project, timeline);
  const isBroken = ({ file, line }: Observation) =>
    broken.some((other) => other.file === file && other.line === line);
  const observations = [
    ...fromFindings(project, (await lintProject(project)).findings),
    ...findEmptyBoundaries(project, timeline),
    ...findUncovered(project, timeline),
    ...broken,
    ...findDueForReview(project, date),
    ...findChangedSubjects(project, timeline, now).filter((observation) => !isBroken(observation)),
    ...(await findNearLimits(project, timeline, now)),
  ];
  const entries = new Map(
    withoutDismissed(project, observations)
      .map(toEntry)
      .reverse()
      .map((entry) => [entry.id, entry]),
  );
  const rank = ({ kind }: Observation) => REPORT_KINDS.indexOf(kind);
  return {
    date,
    history: timeline.shallow ? 'shallow' : timeline.commits.length > 0 ? 'full' : 'none',
    entries: [...entries.values()].sort(
      (a, b) => rank(a) - rank(b) || a.file.localeCompare(b.file, 'en') || a.line - b.line,
    ),
    firings: countFirings(project, refusals),
  };
}

/** An entry is dismissed like a finding, with its kind as the check. */
function withoutDismissed<Item extends Observation>(
  { config, files }: Project,
  observations: Item[],
): Item[] {
  const isSuppressed = suppressor(config, files);
  return observations.filter(
    ({ kind, evidence, action, ...place }) =>
      config.checks[kind] !== 'off' &&
      !isSuppressed({
        ...place,
        check: kind,
        severity: 'warning',
        column: 1,
        message: evidence,
        help: action,
      }),
  );
}

function toEntry({ variant = '', ...observation }: Observation & { variant?: string }): ReportEntry {
  const { kind, file, subject } = observation;
  return { id: sha256([kind, file, subject, variant].join('\0')).slice(0, ID_LENGTH), ...observation };
}
