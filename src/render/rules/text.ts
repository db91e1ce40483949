import picocolors from 'picocolors';
import { AGENT_NAMES } from '../../model/agent-id.ts';
import { groupBy } from '../../model/group-by.ts';
import { count, list } from '../../model/prose.ts';
import { TIER_NAMES } from '../../model/rule.ts';
import { isBacked } from '../../project/backing.ts';
import type { RuleStatus } from '../../project/rule-status.ts';
import { plain } from '../plain.ts';
import { hanging, spaced, type Colours, type TextStyle } from '../text-layout.ts';
import { BACKING_NAMES, WHY_NOT_ENFORCED } from './wording.ts';

const TIER_COLOURS = { always: 'green', ask: 'yellow', never: 'red' } as const;
const MARGIN = ' '.repeat('12345  Ask first  '.length);

/** Each file's rules in order. What enforces a rule, or why nothing does, stands below it. */
export function rulesAsText(statuses: readonly RuleStatus[], style: TextStyle): string {
  if (statuses.length === 0) return 'There are no rules here; `agents-init init` proposes some.';
  const colours = picocolors.createColors(style.colour);
  const files = [...groupBy(statuses, ({ rule }) => rule.file)].map(([file, own]) => [
    colours.bold(plain(file)),
    ...own.flatMap((status) => linesOf(status, colours, style)),
  ]);
  return spaced([...files, [colours.bold(totals(statuses))]]);
}

function linesOf({ rule, compiled, backings }: RuleStatus, colours: Colours, style: TextStyle): string[] {
  const tier = colours[TIER_COLOURS[rule.tier]](TIER_NAMES[rule.tier].padEnd(TIER_NAMES.ask.length));
  const statement = hanging(`${colours.dim(String(rule.line).padStart(5))}  ${tier}  `, rule.text, style);
  const remark = (colour: 'green' | 'yellow' | 'red', text: string) =>
    hanging(MARGIN, text, style).map(colours[colour]);

  if (!compiled) {
    const cause = rule.unread ? `was not read, because ${rule.unread}` : WHY_NOT_ENFORCED[rule.kind];
    return cause ? [...statement, ...remark('yellow', `- guidance only: it ${cause}`)] : statement;
  }
  const states = byOutcome(backings).flatMap(([first, ...others]) => {
    if (!first) return [];
    const agents = list([first, ...others].map(({ agent }) => AGENT_NAMES[agent]));
    const state = `${BACKING_NAMES[first.state]} in ${agents}`;
    return isBacked(first)
      ? remark('green', `✓ ${state} (${rule.id})`)
      : remark('red', `✗ ${state}: ${first.reason}`);
  });
  return [...statement, ...states];
}

function byOutcome(backings: RuleStatus['backings']) {
  return [...groupBy(backings, (backing) => (isBacked(backing) ? backing.state : backing.reason)).values()];
}

function totals(statuses: readonly RuleStatus[]): string {
  const enforceable = statuses.filter(({ compiled }) => compiled);
  const unbacked = enforceable.filter(({ backings }) => !backings.every(isBacked)).length;
  const parts = [
    `${enforceable.length - unbacked} backed by a hook`,
    ...(unbacked > 0 ? [`${unbacked} enforceable but not backed`] : []),
    `${statuses.length - enforceable.length} guidance only`,
  ];
  return `${count(statuses.length, 'rule')}: ${list(parts)}.${unbacked > 0 ? ' Run `agents-init sync` to back them.' : ''}`;
}
