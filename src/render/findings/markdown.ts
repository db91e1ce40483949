import type { Review } from '../../lint/review.ts';
import { fails, isNew, mostSevereFirst, type FailLevel, type Finding } from '../../model/finding.ts';
import { count } from '../../model/prose.ts';
import {
  bullets,
  folded,
  heading,
  paragraph,
  toPost,
  type Blocks,
  type PostOptions,
} from '../markdown/blocks.ts';
import { clip, lines, places, strong, type Inline } from '../markdown/inline.ts';
import { entriesOf, type Entry } from './entries.ts';
import { ruleChangeBlocks, sizeBlocks } from './markdown-changes.ts';
import { fixHint, tally } from './tally.ts';

export interface MarkdownOptions extends PostOptions {
  failOn: FailLevel;
  /** Sentences about the run itself, such as why there was no base. */
  remarks?: readonly string[];
  /** An earlier comment had findings. */
  hadFindings?: boolean;
}

const MOST_UNFOLDED_ENTRIES = 8;
const MOST_UNFOLDED_PLACES = 4;
/** Of the room that new findings get. */
const SHARE_FOR_OLDER = 1 / 4;
const LABELS = { error: 'Error', warning: 'Warning', notice: 'Notice' };

/** The pull request comment and the job summary: the verdict, what is new, what changed, then what is old. */
export function reviewAsMarkdown(review: Review, options: MarkdownOptions): string {
  return toPost((most) => reviewBlocks(review, options, most), options);
}

function reviewBlocks(review: Review, options: MarkdownOptions, most: number): Blocks {
  const sorted = mostSevereFirst(review.findings);
  const fresh = sorted.filter(isNew);
  const older = sorted.filter((finding) => !isNew(finding));
  const olderList = findingList(older, Math.floor(most * SHARE_FOR_OLDER), options);
  return [
    heading(3, verdict(review, fresh, options)),
    newFindingBlocks(fresh, most, options),
    (options.remarks ?? []).map((remark) => paragraph(remark)),
    ruleChangeBlocks(review.ruleChanges, most),
    sizeBlocks(review.sizes),
    older.length > 0 && folded(`Already on the base branch: ${tally(older)}`, olderList),
  ];
}

function newFindingBlocks(fresh: readonly Finding[], most: number, options: MarkdownOptions): Blocks {
  const firstEntries = entriesOf(fresh).slice(0, MOST_UNFOLDED_ENTRIES);
  const unfolded = new Set(firstEntries.flatMap((entry) => entry.slice(0, MOST_UNFOLDED_PLACES)));
  const rest = fresh.filter((finding) => !unfolded.has(finding));
  const hint = fixHint(fresh);
  return [
    findingList([...unfolded], most, options),
    rest.length > 0 && folded(count(rest.length, 'more finding'), findingList(rest, most, options)),
    hint !== undefined && paragraph(hint),
  ];
}

function verdict({ compared }: Review, fresh: readonly Finding[], options: MarkdownOptions): string {
  const none = compared ? 'no new findings' : 'no findings';
  if (fresh.length === 0) return `✅ agents-init: ${options.hadFindings ? 'resolved, ' : ''}${none}`;
  const found = tally(fresh, compared ? 'new' : '');
  const failed = fresh.some((finding) => fails(finding, options.failOn));
  return failed ? `❌ agents-init failed: ${found}` : `✅ agents-init passed, with ${found}`;
}

function findingList(findings: readonly Finding[], most: number, options: MarkdownOptions): Blocks {
  const leftOut = findings.length - most;
  return [
    bullets(entriesOf(findings.slice(0, most)).map((entry) => itemOf(entry, options))),
    leftOut > 0 && paragraph(`${count(leftOut, 'finding')} did not fit; \`agents-init lint\` lists all.`),
  ];
}

function itemOf(entry: Entry, { urlOf }: MarkdownOptions): Inline {
  const [{ severity, check, message, help }] = entry;
  return lines(
    [strong(LABELS[severity]), ' in ', places(entry, urlOf), ` (${check})`],
    clip(message),
    `→ ${clip(help)}`,
  );
}
