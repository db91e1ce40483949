import type { Review } from '../../lint/review.ts';
import { fails, isNew, mostSevereFirst, type FailLevel, type Finding } from '../../model/finding.ts';
import { count } from '../../model/prose.ts';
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
  toFittingMarkdown,
  type Block,
  type Inline,
} from '../markdown-tree.ts';
import { entriesOf, type Entry } from './entries.ts';
import { ruleChangeBlocks, sizeBlocks } from './markdown-changes.ts';
import { tally } from './tally.ts';

export interface MarkdownOptions {
  failOn: FailLevel;
  /** The address of a line, if it has one. */
  urlOf?: (file: string, line: number) => string | undefined;
  /** A hidden first line, by which the comment is found again. */
  marker?: string;
  /** Sentences about the run itself, such as why there was no base. */
  remarks?: readonly string[];
  /** An earlier comment had findings. */
  hadFindings?: boolean;
  /** Entries are left out, from the end of each list, until the text fits. */
  fits?: (text: string) => boolean;
}

const MOST_UNFOLDED_ENTRIES = 8;
const MOST_UNFOLDED_PLACES = 4;
const LABELS = { error: 'Error', warning: 'Warning', notice: 'Notice' };

/** The pull request comment and the job summary: the verdict, what is new, what changed, then what is old. */
export function reviewAsMarkdown(review: Review, options: MarkdownOptions): string {
  return toFittingMarkdown((most) => reviewBlocks(review, options, most), options.fits);
}

function reviewBlocks(review: Review, options: MarkdownOptions, most: number): Block[] {
  const sorted = mostSevereFirst(review.findings);
  const [fresh, older] = [sorted.filter(isNew), sorted.filter((finding) => !isNew(finding))];
  const listOf = (findings: readonly Finding[], room: number) => findingList(findings, room, options);
  const firstEntries = entriesOf(fresh).slice(0, MOST_UNFOLDED_ENTRIES);
  const unfolded = new Set(firstEntries.flatMap((entry) => entry.slice(0, MOST_UNFOLDED_PLACES)));
  const fixable = fresh.filter(({ fix }) => fix !== undefined).length;
  const rest = fresh.filter((finding) => !unfolded.has(finding));
  return [
    ...(options.marker === undefined ? [] : [hidden(options.marker)]),
    heading(3, verdict(review, fresh, options)),
    ...listOf([...unfolded], most),
    ...(rest.length > 0 ? folded(count(rest.length, 'more finding'), listOf(rest, most)) : []),
    ...(fixable > 0 ? [paragraph(`\`agents-init lint --fix\` can fix ${count(fixable, 'finding')}.`)] : []),
    ...(options.remarks ?? []).map((remark) => paragraph(remark)),
    ...ruleChangeBlocks(review.ruleChanges, most),
    ...sizeBlocks(review.sizes),
    ...(older.length > 0
      ? folded(`Already on the base branch: ${tally(older)}`, listOf(older, Math.floor(most / 4)))
      : []),
  ];
}

function verdict({ compared }: Review, fresh: readonly Finding[], options: MarkdownOptions): string {
  const adjective = compared ? 'new ' : '';
  if (fresh.length === 0) {
    return `✅ agents-init: ${options.hadFindings ? 'resolved, ' : ''}no ${adjective}findings`;
  }
  const found = tally(fresh, adjective.trim());
  const failed = fresh.some((finding) => fails(finding, options.failOn));
  return failed ? `❌ agents-init failed: ${found}` : `✅ agents-init passed, with ${found}`;
}

function findingList(findings: readonly Finding[], most: number, options: MarkdownOptions): Block[] {
  const items = entriesOf(findings.slice(0, most)).map((entry) => itemOf(entry, options));
  const leftOut = findings.length - most;
  return [
    ...(items.length > 0 ? [bullets(items)] : []),
    ...(leftOut > 0
      ? [paragraph(`${count(leftOut, 'finding')} did not fit; \`agents-init lint\` lists all.`)]
      : []),
  ];
}

function itemOf(entry: Entry, { urlOf }: MarkdownOptions): Inline {
  const [{ severity, check, message, help }] = entry;
  const places = entry.map(({ file, line }, index): Inline => {
    const [place, url] = [inlineCode(clip(line > 1 ? `${file}:${line}` : file)), urlOf?.(file, line)];
    return [index === 0 ? '' : ', ', url ? link(url, place) : place];
  });
  return [
    [strong(LABELS[severity]), ' in ', places, ` (${check})`],
    LINE_BREAK,
    clip(message),
    LINE_BREAK,
    `→ ${clip(help)}`,
  ];
}
