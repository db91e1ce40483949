import { groupBy } from '../../model/group-by.ts';
import picocolors from 'picocolors';
import { AGENT_NAMES } from '../../model/agent-id.ts';
import { count, list } from '../../model/prose.ts';
import { TIER_NAMES } from '../../model/rule.ts';
import { isBacked } from '../../project/backing.ts';
import type { RuleStatus } from '../../project/rule-status.ts';
import type { TextStyle } from '../findings/text.ts';
import { wrap } from '../findings/wrap.ts';
import { plain } from '../plain.ts';
import { BACKING_NAMES, WHY_NOT_ENFORCED } from './wording.ts';

type Colours = ReturnType<typeof picocolors.createColors>;

const TIER_COLOURS = { always: 'green', ask: 'yellow', never: 'red' } as const;
const MARGIN = ' '.repeat('12345  Ask first  '.length);

/** Each file's rules in order. What enforces a rule, or why nothing does, stands below it. */
export function rulesAsText(statuses: readonly RuleStatus[], { colour, columns }: TextStyle): string {
  if (statuses.length === 0) return 'There are no rules here; `agents-init init` proposes some.';
  const colours = picocolors.createColors(colour);
  const files = [...groupBy(statuses, ({ rule }) => rule.file)].map(([file, own]) =>
    [colours.bold(plain(file)), ...own.flatMap((status) => linesOf(status, colours, columns))].join('\n'),
  );
  return [...files, colours.bold(totals(statuses))].join('\n\n');
}

function linesOf(status: RuleStatus, colours: Colours, columns: number | undefined): string[] {
  const { line, tier, text } = status.rule;
  const label = `${colours.dim(String(line).padStart(5))}  ${colours[TIER_COLOURS[tier]](TIER_NAMES[tier].padEnd(9))}  `;
  const wrapped = (words: string) => wrap(plain(words), columns && columns - MARGIN.length).map(plain);
  return [
    ...wrapped(text).map((words, index) => (index === 0 ? label : MARGIN) + words),
    ...remarksOn(status).flatMap(({ remark, paint }) =>
      wrapped(remark).map((words) => MARGIN + colours[paint](words)),
    ),
  ];
}

function remarksOn({
  rule,
  compiled,
  backings,
}: RuleStatus): { remark: string; paint: 'green' | 'yellow' | 'red' }[] {
  const cause = WHY_NOT_ENFORCED[rule.kind];
  if (!compiled) return cause ? [{ remark: `- guidance only: it ${cause}`, paint: 'yellow' }] : [];
  const alike = groupBy(backings, (backing) => (isBacked(backing) ? backing.state : backing.reason));
  return [...alike.values()].flatMap((group) =>
    group.slice(0, 1).map((backing) => {
      const state = `${BACKING_NAMES[backing.state]} in ${list(group.map(({ agent }) => AGENT_NAMES[agent]))}`;
      if (isBacked(backing)) return { remark: `✓ ${state} (${rule.id})`, paint: 'green' as const };
      return { remark: `✗ ${state}: ${backing.reason}`, paint: 'red' as const };
    }),
  );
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
