// The comment's two tables: what a change does to the rules, and to their size.
import type { ReviewedRule } from '../../lint/review.ts';
import type { Measure, SizeChange } from '../../lint/size-changes.ts';
import { AGENT_NAMES } from '../../model/agent-id.ts';
import { groupBy } from '../../model/group-by.ts';
import { code, count, formatNumber, list } from '../../model/prose.ts';
import { withTier } from '../../model/rule-name.ts';
import { folded, paragraph, table, type Blocks } from '../markdown/blocks.ts';
import { clip, lines, strong, type Inline } from '../markdown/inline.ts';
import { BACKING_NAMES } from '../rules/wording.ts';

const MOST_UNFOLDED = 8;

const CHANGE_NAMES = { added: 'Added', changed: 'Changed', removed: 'Removed' };

export function ruleChangeBlocks(changes: readonly ReviewedRule[], most: number): Blocks {
  if (changes.length === 0) return [];
  const rows = changes
    .slice(0, most)
    .map((change) => [CHANGE_NAMES[change.type], wording(change), backing(change)]);
  const leftOut = changes.length - rows.length;
  const blocks = [
    table(['Change', 'Rule', 'Hook'], rows),
    leftOut > 0 && paragraph(`${count(leftOut, 'more rule')} did not fit.`),
  ];
  return changes.length > MOST_UNFOLDED
    ? folded(`${count(changes.length, 'rule')} added, changed or removed`, blocks)
    : blocks;
}

export function sizeBlocks(sizes: readonly SizeChange[]): Blocks {
  if (sizes.length === 0) return [];
  // Most agents are sent the same text, and share a row.
  const groups = groupBy(sizes, ({ start, bytes, tokens }) => JSON.stringify([start, bytes, tokens]));
  return table(['Sent at start-up', 'Bytes', 'Estimated tokens'], [...groups.values()].map(sizeRow));
}

function sizeRow(alike: readonly SizeChange[]): Inline[] {
  const [size] = alike;
  if (!size) return [];
  const agents = list(alike.map(({ agent }) => AGENT_NAMES[agent]));
  const place = size.start === '' ? '' : ` in ${code(size.start)}`;
  return [agents + place, againstLimit(size.bytes), againstLimit(size.tokens)];
}

function wording(change: ReviewedRule): Inline {
  const now = clip(withTier(change.rule));
  return change.type === 'changed' ? lines(now, `Was: ${clip(withTier(change.before))}`) : now;
}

function backing({ type, backing: states }: ReviewedRule): Inline {
  if (type === 'removed') return '–';
  if (states.length === 0) return 'none; advice only';
  const phrases = Object.entries(BACKING_NAMES).flatMap(([name, words]) => {
    const agents = states.filter(({ state }) => state === name).map(({ agent }) => AGENT_NAMES[agent]);
    return agents.length === 0 ? [] : `${words} in ${list(agents)}`;
  });
  return lines(...phrases);
}

/** "1,200 (+40) of 32,768". */
function againstLimit({ before, after, limit }: Measure): Inline {
  const growth = `${formatNumber(after)} (${after < before ? '−' : '+'}${formatNumber(Math.abs(after - before))})`;
  if (limit === undefined) return growth;
  const text = `${growth} of ${formatNumber(limit)}`;
  return after > limit ? strong(`${text}, over budget`) : text;
}
