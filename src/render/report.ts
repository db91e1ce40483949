import { groupBy } from '../model/group-by.ts';
import { count, formatNumber } from '../model/prose.ts';
import {
  REPORT_KINDS,
  REPORT_VERSION,
  type Firing,
  type Report,
  type ReportEntry,
  type ReportKind,
} from '../model/report.ts';
import {
  bullets,
  folded,
  heading,
  paragraph,
  table,
  toPost,
  type Blocks,
  type PostOptions,
} from './markdown/blocks.ts';
import { clip, lines, places, strong, type Inline, type UrlOf } from './markdown/inline.ts';
import { toJson } from './plain.ts';
import { memoryOf, newsSince, type News } from './report-memory.ts';

interface ReportOptions extends PostOptions {
  /** The last report as it was published, to show what is new since. */
  previousBody?: string | undefined;
}

interface Layout {
  news: News | undefined;
  urlOf: UrlOf | undefined;
  /** The most entries in a section. */
  most: number;
}

const TITLES: Record<ReportKind, string> = {
  'lost-backing': 'Rules that no working hook backs',
  'matches-nothing': 'Boundaries that match nothing any more',
  gone: 'Paths and commands that have gone',
  'uncovered-directory': 'New directories that no rule covers',
  'often-broken': 'Rules that commits keep breaking',
  'review-due': 'Rules past their review date',
  'subject-changed': 'Old rules whose subject has changed',
  'near-limit': 'Size limits',
};

const HISTORY_REMARKS: Record<Report['history'], string | undefined> = {
  full: undefined,
  shallow:
    'This clone is shallow, so what needs older commits is left out and no date is guessed. Run `git fetch --unshallow`, or check out with `fetch-depth: 0`.',
  none: 'There is no git history here, so what depends on it is left out.',
};

const MOST_UNFOLDED = 10;
const MOST_PLACES = 5;

export function reportAsJson(report: Report): string {
  return toJson({ version: REPORT_VERSION, ...report });
}

export function reportAsMarkdown(report: Report, options: ReportOptions = {}): string {
  const { previousBody, urlOf, marker } = options;
  const news = newsSince(previousBody, report);
  return toPost(
    (most) => [reportBlocks(report, { news, urlOf, most }), marker !== undefined && memoryOf(report)],
    options,
  );
}

function reportBlocks({ entries, date, history, firings }: Report, layout: Layout): Blocks {
  const verdict = entries.length > 0 ? `${count(entries.length, 'thing')} to look at` : 'nothing is stale';
  const remark = HISTORY_REMARKS[history];
  const byKind = groupBy(entries, ({ kind }) => kind);
  return [
    heading(2, `Agent rules on ${date}: ${verdict}`),
    layout.news !== undefined && paragraph(describeNews(layout.news)),
    remark !== undefined && paragraph(remark),
    REPORT_KINDS.map((kind) => section(TITLES[kind], byKind.get(kind) ?? [], layout)),
    firingBlocks(firings.slice(0, layout.most)),
  ];
}

function describeNews({ added, resolved }: News): string {
  if (added.size === 0 && resolved === 0) return 'Nothing has changed since the last report.';
  return `Since the last report: ${formatNumber(added.size)} new, ${formatNumber(resolved)} resolved.`;
}

function section(title: string, entries: readonly ReportEntry[], { news, urlOf, most }: Layout): Blocks {
  if (entries.length === 0) return [];
  const isNew = (entry: ReportEntry) => news?.added.has(entry) ?? false;
  const newFirst = entries.toSorted((a, b) => Number(isNew(b)) - Number(isNew(a)));
  // One cause, such as a missing hook, can show at many rules.
  const causes = [...groupBy(newFirst, ({ evidence, action }) => evidence + action).values()];
  const items = causes.slice(0, most).map((alike) => item(alike, alike.some(isNew), urlOf));
  const rest = items.slice(MOST_UNFOLDED);
  const leftOut = causes.slice(most).flat().length;
  const overflow = `${count(leftOut, 'entry', 'entries')} did not fit; \`agents-init report --format json\` lists all.`;
  return [
    heading(3, title),
    bullets(items.slice(0, MOST_UNFOLDED)),
    rest.length > 0 && folded(`${formatNumber(rest.length)} more`, bullets(rest)),
    leftOut > 0 && paragraph(overflow),
  ];
}

function item(alike: readonly ReportEntry[], isNew: boolean, urlOf: UrlOf | undefined): Inline {
  const { evidence = '', action = '' } = alike[0] ?? {};
  const badge = isNew ? [strong('New'), ' · '] : [];
  const more = alike.length > MOST_PLACES ? ` and ${formatNumber(alike.length - MOST_PLACES)} more` : '';
  return lines(
    [badge, 'In ', places(alike.slice(0, MOST_PLACES), urlOf), more, ': ', clip(evidence)],
    `→ ${clip(action)}`,
  );
}

function firingBlocks(firings: readonly Firing[]): Blocks {
  if (firings.length === 0) return [];
  const rows = firings.map((firing) => [clip(firing.text), formatNumber(firing.count), firing.last ?? '']);
  return [heading(3, 'How often each rule fired in this clone'), table(['Rule', 'Times', 'Last'], rows)];
}
