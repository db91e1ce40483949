import type { Finding } from '../model/finding.ts';
import { groupBy } from '../model/group-by.ts';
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

export interface ReportInput {
  now: Date;
  /** What `lint` finds. */
  findings: readonly Finding[];
  /** Lint's suppression. An entry is dismissed like a finding, with its kind as the check. */
  isSuppressed: (finding: Finding) => boolean;
  /** The guard's local log. */
  refusals?: readonly LoggedRefusal[];
}

/** What has gone stale. However many rules and commits there are, it makes only a few git calls. */
export async function buildReport(project: Project, input: ReportInput): Promise<Report> {
  const { now, findings, isSuppressed, refusals = [] } = input;
  const timeline = new Timeline(project);
  const observations = [...fromFindings(project, findings), ...(await observe(project, timeline, now))];
  const isDismissed = (observation: Observation) =>
    project.config.checks[observation.kind] === 'off' || isSuppressed(asFinding(observation));
  const entries = observations.filter((observation) => !isDismissed(observation)).map(toEntry);
  const firstOfEach = [...groupBy(entries, ({ id }) => id).values()].flatMap((alike) => alike.slice(0, 1));
  return {
    date: dateOf(now),
    history: historyOf(timeline),
    entries: firstOfEach.sort(inReportOrder),
    firings: countFirings(project, refusals),
  };
}

/** What lint cannot see, since it needs the history or the date. */
async function observe(project: Project, timeline: Timeline, now: Date): Promise<Observation[]> {
  const broken = findOftenBroken(project, timeline);
  const isBroken = ({ file, line }: Observation) =>
    broken.some((other) => other.file === file && other.line === line);
  return [
    ...findEmptyBoundaries(project, timeline),
    ...findUncovered(project, timeline),
    ...broken,
    ...findDueForReview(project, dateOf(now)),
    ...findChangedSubjects(project, timeline, now).filter((observation) => !isBroken(observation)),
    ...(await findNearLimits(project, timeline, now)),
  ];
}

function dateOf(now: Date): string {
  return now.toISOString().slice(0, 10);
}

function historyOf({ shallow, commits }: Timeline): Report['history'] {
  if (shallow) return 'shallow';
  return commits.length > 0 ? 'full' : 'none';
}

function inReportOrder(a: ReportEntry, b: ReportEntry): number {
  const byKind = REPORT_KINDS.indexOf(a.kind) - REPORT_KINDS.indexOf(b.kind);
  return byKind || a.file.localeCompare(b.file, 'en') || a.line - b.line;
}

function asFinding({ kind, file, line, subject, evidence, action }: Observation): Finding {
  return {
    check: kind,
    severity: 'warning',
    file,
    line,
    column: 1,
    subject,
    message: evidence,
    help: action,
  };
}

function toEntry({ variant = '', ...observation }: Observation & { variant?: string }): ReportEntry {
  const { kind, file, subject } = observation;
  return { id: sha256([kind, file, subject, variant].join('\0')).slice(0, ID_LENGTH), ...observation };
}
