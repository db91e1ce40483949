import type { Review } from '../../lint/review.ts';
import { count } from '../../model/prose.ts';
import { TIER_NAMES } from '../../model/rule.ts';
import { clip, paragraph, table, type Block } from '../markdown-tree.ts';

export function ruleChangeBlocks(changes: Review['ruleChanges'], most: number): Block[] {
  if (changes.length === 0) return [];
  const rows = changes.slice(0, most).map(({ type, rule }) => [type, TIER_NAMES[rule.tier], clip(rule.text)]);
  const leftOut = changes.length - rows.length;
  return [
    table(['Change', 'Tier', 'Rule'], rows),
    ...(leftOut > 0 ? [paragraph(`${count(leftOut, 'more change')} did not fit.`)] : []),
  ];
}
