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
  toMarkdown,
  type Block,
  type Inline,
} from '../markdown-tree.ts';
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

const MOST_UNFOLDED = 10;
const MOST_ENTRIES = 1000;
const ICONS = { error: '❌', warning: '⚠️', notice: 'ℹ️' };

/** The pull request comment and the job summary: the verdict, what is new, what changed, then what is old. */
export function reviewAsMarkdown(review: Review, options: MarkdownOptions): string {
  for (let most = MOST_ENTRIES; ; most = Math.floor(most * 0.7)) {
    const text = toMarkdown(reviewBlocks(review, options, most));
    if (most === 0 || (options.fits?.(text) ?? true)) return text;
  }
}

function reviewBlocks(review: Review, options: MarkdownOptions, most: number): Block[] {
  const sorted = mostSevereFirst(review.findings);
  const [fresh, older] = [sorted.filter(isNew), sorted.filter((finding) => !isNew(finding))];
  const listOf = (findings: readonly Finding[], room: number) => findingList(findings, room, options);
  const unfolded = fresh.slice(0, Math.min(MOST_UNFOLDED, most));
  const rest = fresh.slice(unfolded.length);
  return [
    ...(options.marker === undefined ? [] : [hidden(options.marker)]),
    heading(3, verdict(review, fresh, options)),
    ...listOf(unfolded, most),
    ...(rest.length > 0 ? folded(count(rest.length, 'more finding'), listOf(rest, most)) : []),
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

function findingList(findings: readonly Finding[], most: number, { urlOf }: MarkdownOptions): Block[] {
  const entries = findings.slice(0, most).map((finding): Inline => {
    const { severity, check, file, line, message, help } = finding;
    const place = inlineCode(clip(line > 1 ? `${file}:${line}` : file));
    const url = urlOf?.(file, line);
    return [
      [`${ICONS[severity]} `, url ? link(url, place) : place, ` · ${severity} · ${check}`],
      [LINE_BREAK, clip(message), LINE_BREAK, `→ ${clip(help)}`],
    ];
  });
  const leftOut = findings.length - entries.length;
  return [
    ...(entries.length > 0 ? [bullets(entries)] : []),
    ...(leftOut > 0
      ? [paragraph(`${count(leftOut, 'finding')} did not fit; \`agents-init lint\` lists all.`)]
      : []),
  ];
}
