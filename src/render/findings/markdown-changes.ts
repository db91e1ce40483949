// The comment's two tables: what a change does to the rules, and to their size.
import { statesItsTier } from '../../checks/changes/rule-name.ts';
import type { ReviewedRule } from '../../lint/review.ts';
import type { Measure, SizeChange } from '../../lint/size-changes.ts';
import { AGENT_NAMES } from '../../model/agent-id.ts';
import { code, count, formatNumber, list } from '../../model/prose.ts';
import { TIER_NAMES, type Rule } from '../../model/rule.ts';
import {
  clip,
  folded,
  LINE_BREAK,
  paragraph,
  strong,
  table,
  type Block,
  type Inline,
} from '../markdown-tree.ts';
import { BACKING_NAMES } from '../rules/wording.ts';

const MOST_UNFOLDED = 8;

const CHANGE_NAMES = { added: 'Added', changed: 'Changed', removed: 'Removed' };

export function ruleChangeBlocks(changes: readonly ReviewedRule[], most: number): Block[] {
  if (changes.length === 0) return [];
  const rows = changes
    .slice(0, most)
    .map((change) => [CHANGE_NAMES[change.type], wording(change), backing(change)]);
  const leftOut = changes.length - rows.length;
  const blocks = [
    table(['Change', 'Rule', 'Hook'], rows),
    ...(leftOut > 0 ? [paragraph(`${count(leftOut, 'more rule')} did not fit.`)] : []),
  ];
  return changes.length > MOST_UNFOLDED
    ? folded(`${count(changes.length, 'rule')} added, changed or removed`, blocks)
    : blocks;
}

export function sizeBlocks(sizes: readonly SizeChange[]): Block[] {
  if (sizes.length === 0) return [];
  // Most agents are sent the same text, and share a row.
  const alike = new Map<string, SizeChange & { names: string[] }>();
  for (const size of sizes) {
    const figures = JSON.stringify([size.start, size.bytes, size.tokens]);
    alike.set(figures, { ...size, names: [...(alike.get(figures)?.names ?? []), AGENT_NAMES[size.agent]] });
  }
  const rows = [...alike.values()].map(({ names, start, bytes, tokens }) => [
    list(names) + (start === '' ? '' : ` in ${code(start)}`),
    againstLimit(bytes),
    againstLimit(tokens),
  ]);
  return [table(['Sent at start-up', 'Bytes', 'Estimated tokens'], rows)];
}

function wording(change: ReviewedRule): Inline {
  const stated = (rule: Rule) =>
    clip(statesItsTier(rule) ? rule.text : `${TIER_NAMES[rule.tier]}: ${rule.text}`);
  return change.type === 'changed'
    ? [stated(change.rule), LINE_BREAK, `Was: ${stated(change.before)}`]
    : stated(change.rule);
}

function backing({ type, backing: states }: ReviewedRule): Inline {
  if (type === 'removed') return '–';
  if (states.length === 0) return 'none; advice only';
  const phrases = Object.entries(BACKING_NAMES).flatMap(([name, words]) => {
    const agents = states.filter(({ state }) => state === name).map(({ agent }) => AGENT_NAMES[agent]);
    return agents.length === 0 ? [] : `${words} in ${list(agents)}`;
  });
  return phrases.flatMap((phrase, index) => (index === 0 ? [phrase] : [LINE_BREAK, phrase]));
}

/** "1,200 (+40) of 32,768". */
function againstLimit({ before, after, limit }: Measure): Inline {
  const growth = `${formatNumber(after)} (${after < before ? '−' : '+'}${formatNumber(Math.abs(after - before))})`;
  if (limit === undefined) return growth;
  const text = `${growth} of ${formatNumber(limit)}`;
  return after > limit ? strong(`${text}, over budget`) : text;
}
