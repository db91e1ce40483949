import { AGENT_NAMES } from '../../model/agent-id.ts';
import { code, count, list } from '../../model/prose.ts';
import { TIER_NAMES, TIERS, type Rule } from '../../model/rule.ts';
import type { ApprovalSheet, Reach } from '../../project/approval-sheet.ts';
import { isBacked } from '../../project/backing.ts';
import { describeReplay } from '../../project/replay.ts';
import type { RuleStatus } from '../../project/rule-status.ts';
import { bullets, folded, heading, paragraph, table, toMarkdown, type Blocks } from '../markdown/blocks.ts';
import { clip, lines, strong, type Inline } from '../markdown/inline.ts';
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
    tierBlocks(sheet, 'never'),
    tierBlocks(sheet, 'ask'),
    gapBlocks(enforceable),
    guidanceBlocks(guidance),
    heading(3, 'Limits'),
    bullets([...LIMITS, ...caveats]),
  ]);
}

function tierBlocks({ agents, enforceable }: ApprovalSheet, tier: 'never' | 'ask'): Blocks {
  const rows = enforceable
    .filter(({ rule }) => rule.tier === tier)
    .map(({ rule, reach, backings }) => [
      lines(clip(rule.text), placeOf(rule)),
      lines(...notesOf(rule)),
      lines(...reach.flatMap(describeReach)),
      ...backings.map((backing) =>
        isBacked(backing) ? BACKING_NAMES[backing.state] : strong(BACKING_NAMES[backing.state]),
      ),
    ]);
  const header = ['Rule', 'Reason', 'What it covers', ...agents.map((agent) => AGENT_NAMES[agent])];
  return rows.length > 0 && [heading(3, TIER_NAMES[tier]), table(header, rows)];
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

function gapBlocks(statuses: readonly RuleStatus[]): Blocks {
  const reasons = statuses.flatMap(({ backings }) =>
    backings.filter((backing) => !isBacked(backing)).map(({ reason }) => reason),
  );
  if (reasons.length === 0) return [];
  const causes = list([...new Set(reasons)], { most: 3 });
  return paragraph(strong('Not every rule is backed yet:'), ` ${causes}. Run \`agents-init sync\`.`);
}

function guidanceBlocks(guidance: readonly RuleStatus[]): Blocks {
  if (guidance.length === 0) return [];
  const rules = guidance
    .map(({ rule }) => rule)
    .sort((a, b) => TIERS.indexOf(b.tier) - TIERS.indexOf(a.tier));
  const leftOut = rules.length - MOST_GUIDANCE;
  const items = [
    bullets(rules.slice(0, MOST_GUIDANCE).map(guidanceItem)),
    leftOut > 0 && paragraph(`\`agents-init rules\` lists ${leftOut} more.`),
  ];
  return [
    heading(3, 'Guidance only'),
    paragraph('For every agent, these rules are advice: no hook enforces them.'),
    rules.length > SHORT_LIST ? folded(count(rules.length, 'rule'), items) : items,
  ];
}

function guidanceItem(rule: Rule): Inline {
  const reason = rule.why ? ` Why: ${clip(rule.why)}.` : '';
  const remarks = [placeOf(rule), WHY_NOT_ENFORCED[rule.kind]].filter(Boolean).join('; ');
  return [strong(`${TIER_NAMES[rule.tier]}:`), ` ${clip(rule.text)}${reason} (${remarks})`];
}

function placeOf({ file, line }: Rule): string {
  return code(`${file}:${line}`);
}
