import { AGENT_NAMES } from '../../model/agent-id.ts';
import { code, count, list } from '../../model/prose.ts';
import { TIER_NAMES, TIERS, type Rule } from '../../model/rule.ts';
import type { ApprovalSheet, Reach } from '../../project/approval-sheet.ts';
import { isBacked } from '../../project/backing.ts';
import { describeReplay } from '../../project/replay.ts';
import type { RuleStatus } from '../../project/rule-status.ts';
import {
  bullets,
  clip,
  folded,
  heading,
  LINE_BREAK,
  paragraph,
  strong,
  table,
  toMarkdown,
  type Block,
  type Inline,
} from '../markdown-tree.ts';
import { BACKING_NAMES, WHY_NOT_ENFORCED } from './wording.ts';

/** A longer list of guidance is folded. */
const SHORT_LIST = 12;
/** Keeps the sheet within the 65,536 characters of a pull request's description. */
const MOST_GUIDANCE = 120;

const LIMITS = [
  'The guard catches honest mistakes. It is not a security boundary: an agent that is set on getting around it can.',
  'It judges a tool call before it runs, so it cannot see what a compiled program or a remote service does.',
  '"Blocks" and "asks" mean that the guard is registered and that its policy refuses a call made up from the rule. ' +
    '`agents-init verify` proves that by running the hook, and `verify --live` with the real agent.',
  'It needs Node 20 or later on each machine, and it does not stop people.',
];

/** The approval sheet, for the description of the onboarding pull request. */
export function rulesAsMarkdown(sheet: ApprovalSheet): string {
  const { agents, enforceable, guidance, caveats } = sheet;
  const total = count(enforceable.length + guidance.length, 'rule');
  return toMarkdown([
    heading(2, 'Rules for coding agents'),
    paragraph(
      `${total} for ${list(agents.map((agent) => AGENT_NAMES[agent]))}. A hook can enforce ${enforceable.length}; the rest is guidance only.`,
    ),
    ...(['never', 'ask'] as const).flatMap((tier) => tierBlocks(sheet, tier)),
    ...gapBlocks(enforceable),
    ...guidanceBlocks(guidance),
    heading(3, 'Limits'),
    bullets([...LIMITS, ...caveats]),
  ]);
}

function tierBlocks({ agents, enforceable }: ApprovalSheet, tier: 'never' | 'ask'): Block[] {
  const rows = enforceable
    .filter(({ rule }) => rule.tier === tier)
    .map(({ rule, reach, backings }) => [
      lines([clip(rule.text), placeOf(rule)]),
      lines(notesOf(rule)),
      lines(reach.flatMap(describeReach)),
      ...backings.map((backing) =>
        isBacked(backing) ? BACKING_NAMES[backing.state] : strong(BACKING_NAMES[backing.state]),
      ),
    ]);
  const header = ['Rule', 'Reason', 'What it covers', ...agents.map((agent) => AGENT_NAMES[agent])];
  return rows.length > 0 ? [heading(3, TIER_NAMES[tier]), table(header, rows)] : [];
}

function notesOf({ why, instead, who }: Rule): string[] {
  const notes = [why ?? 'none given', instead && `Instead: ${instead}`, who && `Who: ${who}`];
  return notes.flatMap((note) => (note ? clip(note) : []));
}

function describeReach(reach: Reach): string[] {
  if ('files' in reach) {
    const { files, restriction, replay } = reach;
    const matched =
      files.length > 0
        ? `${count(files.length, 'file')}: ${list(files.map(code), { most: 2 })}`
        : `${list(restriction.paths.map(code), { most: 3 })}: no such file is checked in`;
    return [matched, ...(replay ? [describeReplay(replay)] : [])];
  }
  const { restriction } = reach;
  if (restriction.type === 'dependency') return ["the package managers' commands that add one"];
  const branches = restriction.branches.length > 0 ? ` on ${list(restriction.branches.map(code))}` : '';
  return [list(restriction.commands.map(code)) + branches];
}

function gapBlocks(statuses: readonly RuleStatus[]): Block[] {
  const reasons = statuses.flatMap(({ backings }) =>
    backings.filter((backing) => !isBacked(backing)).map(({ reason }) => reason),
  );
  if (reasons.length === 0) return [];
  return [
    paragraph(
      strong('Not every rule is backed yet:'),
      ` ${list([...new Set(reasons)], { most: 3 })}. Run \`agents-init sync\`.`,
    ),
  ];
}

function guidanceBlocks(guidance: readonly RuleStatus[]): Block[] {
  if (guidance.length === 0) return [];
  const rules = TIERS.toReversed().flatMap((tier) =>
    guidance.map(({ rule }) => rule).filter((rule) => rule.tier === tier),
  );
  const items = rules.slice(0, MOST_GUIDANCE).map((rule) => {
    const cause = WHY_NOT_ENFORCED[rule.kind];
    const remarks = [placeOf(rule), ...(cause ? [cause] : [])].join('; ');
    return [
      strong(`${TIER_NAMES[rule.tier]}:`),
      ` ${clip(rule.text)}${rule.why ? ` Why: ${clip(rule.why)}.` : ''} (${remarks})`,
    ];
  });
  const more =
    rules.length > MOST_GUIDANCE
      ? [paragraph(`\`agents-init rules\` lists ${rules.length - MOST_GUIDANCE} more.`)]
      : [];
  return [
    heading(3, 'Guidance only'),
    paragraph('For every agent, these rules are advice: no hook enforces them.'),
    ...(rules.length > SHORT_LIST
      ? folded(count(rules.length, 'rule'), [bullets(items), ...more])
      : [bullets(items)]),
  ];
}

function placeOf({ file, line }: Rule): string {
  return code(`${file}:${line}`);
}

function lines(texts: readonly string[]): Inline {
  return texts.flatMap((text, index) => (index === 0 ? [text] : [LINE_BREAK, text]));
}
