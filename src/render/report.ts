import { groupBy } from '../model/group-by.ts';
import { count, formatNumber } from '../model/prose.ts';
import {
  REPORT_KINDS,
  REPORT_VERSION,
  type Report,
  type ReportEntry,
  type ReportKind,
} from '../model/report.ts';
import {
  bullets,
  clip,
  folded,
  heading,
  hidden,
  inlineCode,
  LINE_BREAK,
  link,
  paragraph,
  strong,
  table,
  toFittingMarkdown,
  type Block,
  type Inline,
} from './markdown-tree.ts';
import { toJson } from './plain.ts';

export interface ReportOptions {
  /** The last report as it was published, to show what is new since. */
  previousBody?: string | undefined;
  /** A hidden first line, by which the issue is found again. */
  marker?: string;
  /** The address of a line, if it has one. */
  urlOf?: (file: string, line: number) => string | undefined;
  /** Entries are left out, from the end of each section, until the text fits. */
  fits?: (text: string) => boolean;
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

const MEMORY_LABEL = 'agents-init entries:';
const MOST_REMEMBERED = 2000;
const MOST_UNFOLDED = 10;
const MOST_PLACES = 5;

export function reportAsJson(report: Report): string {
  return toJson({ version: REPORT_VERSION, ...report });
}

export function reportAsMarkdown(report: Report, options: ReportOptions = {}): string {
  return toFittingMarkdown((most) => reportBlocks(report, options, most), options.fits);
}

/** The entries that `previousBody` did not have. Without one, all are new. */
export function newEntries({ entries }: Report, previousBody: string | undefined): ReportEntry[] {
  const known = rememberedIn(previousBody);
  return entries.slice(0, MOST_REMEMBERED).filter(({ id }) => !known?.has(id));
}

/** The last such comment is ours; an earlier one can only be quoted text. */
function rememberedIn(body = ''): Set<string> | undefined {
  const ids = [...body.matchAll(new RegExp(`^<!-- ${MEMORY_LABEL}([0-9a-f ]*)-->`, 'gm'))].at(-1)?.[1];
  return ids === undefined ? undefined : new Set(ids.match(/\w+/g));
}

function reportBlocks(report: Report, options: ReportOptions, most: number): Block[] {
  const { entries, date, history } = report;
  const known = rememberedIn(options.previousBody);
  const fresh = new Set(known ? newEntries(report, options.previousBody) : []);
  const remark = HISTORY_REMARKS[history];
  const ids = entries.slice(0, MOST_REMEMBERED).map(({ id }) => id);
  return [
    ...(options.marker === undefined ? [] : [hidden(options.marker)]),
    heading(
      2,
      `Agent rules on ${date}: ${entries.length > 0 ? `${count(entries.length, 'thing')} to look at` : 'nothing is stale'}`,
    ),
    ...(known ? [paragraph(sinceLastReport(known, ids, fresh.size))] : []),
    ...(remark ? [paragraph(remark)] : []),
    ...REPORT_KINDS.flatMap((kind) => section(kind, entries, fresh, options, most)),
    ...firingBlocks(report, most),
    ...(options.marker === undefined ? [] : [hidden([MEMORY_LABEL, ...ids].join(' '))]),
  ];
}

function sinceLastReport(known: ReadonlySet<string>, ids: readonly string[], added: number): string {
  const resolved = known.size - (ids.length - added);
  if (added === 0 && resolved === 0) return 'Nothing has changed since the last report.';
  return `Since the last report: ${formatNumber(added)} new, ${formatNumber(resolved)} resolved.`;
}

function section(
  kind: ReportKind,
  all: readonly ReportEntry[],
  fresh: ReadonlySet<ReportEntry>,
  { urlOf }: ReportOptions,
  most: number,
): Block[] {
  const entries = all
    .filter((entry) => entry.kind === kind)
    .sort((a, b) => Number(fresh.has(b)) - Number(fresh.has(a)));
  if (entries.length === 0) return [];
  // One cause, such as a missing hook, can show at many rules.
  const causes = [...groupBy(entries, ({ evidence, action }) => evidence + action).values()];
  const items = causes.slice(0, most).map((alike) => item(alike, fresh, urlOf));
  const [first, rest] = [items.slice(0, MOST_UNFOLDED), items.slice(MOST_UNFOLDED)];
  const leftOut = causes.slice(most).flat().length;
  return [
    heading(3, TITLES[kind]),
    ...(first.length > 0 ? [bullets(first)] : []),
    ...(rest.length > 0 ? folded(`${formatNumber(rest.length)} more`, [bullets(rest)]) : []),
    ...(leftOut > 0
      ? [
          paragraph(
            `${count(leftOut, 'entry', 'entries')} did not fit; \`agents-init report --format json\` lists all.`,
          ),
        ]
      : []),
  ];
}

function item(
  alike: readonly ReportEntry[],
  fresh: ReadonlySet<ReportEntry>,
  urlOf: ReportOptions['urlOf'],
): Inline {
  const places = alike.slice(0, MOST_PLACES).map(({ file, line }, at) => {
    const place = inlineCode(clip(line > 1 ? `${file}:${line}` : file));
    const url = urlOf?.(file, line);
    return [at > 0 ? ', ' : '', url ? link(url, place) : place];
  });
  const { evidence = '', action = '' } = alike[0] ?? {};
  return [
    alike.some((entry) => fresh.has(entry)) ? [strong('New'), ' · '] : [],
    [
      'In ',
      places,
      alike.length > MOST_PLACES ? ` and ${formatNumber(alike.length - MOST_PLACES)} more` : '',
    ],
    [': ', clip(evidence), LINE_BREAK, `→ ${clip(action)}`],
  ];
}

function firingBlocks({ firings }: Report, most: number): Block[] {
  if (firings.length === 0) return [];
  const rows = firings
    .slice(0, most)
    .map((firing) => [clip(firing.text), formatNumber(firing.count), firing.last ?? '']);
  return [heading(3, 'How often each rule fired in this clone'), table(['Rule', 'Times', 'Last'], rows)];
}
