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
  const date = now.toISOString().slice(0, 10);
  const timeline = new Timeline(project);
  const broken = findOftenBroken(project, timeline);
  const isBroken = ({ file, line }: Observation) =>
    broken.some((other) => other.file === file && other.line === line);
  const observations = [
    ...fromFindings(project, findings),
    ...findEmptyBoundaries(project, timeline),
    ...findUncovered(project, timeline),
    ...broken,
    ...findDueForReview(project, date),
    ...findChangedSubjects(project, timeline, now).filter((observation) => !isBroken(observation)),
    ...(await findNearLimits(project, timeline, now)),
  ];
  const entries = observations
    .filter(
      (observation) =>
        project.config.checks[observation.kind] !== 'off' && !isSuppressed(asFinding(observation)),
    )
    .map(toEntry);
  const firstOfEach = [...groupBy(entries, ({ id }) => id).values()].flatMap((alike) => alike.slice(0, 1));
  const rank = ({ kind }: Observation) => REPORT_KINDS.indexOf(kind);
  return {
    date,
    history: timeline.shallow ? 'shallow' : timeline.commits.length > 0 ? 'full' : 'none',
    entries: firstOfEach.sort(
      (a, b) => rank(a) - rank(b) || a.file.localeCompare(b.file, 'en') || a.line - b.line,
    ),
    firings: countFirings(project, refusals),
  };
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
