import { groupBy } from '../model/group-by.ts';
import type { Rule } from '../model/rule.ts';

export type RuleChange =
  { type: 'added' | 'removed'; rule: Rule } | { type: 'changed'; rule: Rule; before: Rule };

/** Ways to recognise a rule after an edit, the surest first. */
const IDENTITIES: ((rule: Rule) => string[])[] = [
  (rule) => [`${rule.file}\0${wordingOf(rule)}`],
  (rule) => [wordingOf(rule)],
  (rule) => [`${rule.file}\0${rule.id}`],
  (rule) => [`${rule.file}\0${rule.text}`],
  (rule) => rule.targets.map((target) => `${rule.file}\0${target}`),
  // The same sentence with other paths or commands in it.
  (rule) => [`${rule.file}\0${rule.tier}\0${rule.text.replace(/`[^`]*`/g, '``')}`],
];

/** What became of the rules. One that only moved, or was only reformatted, has not changed. */
export function diffRules(before: readonly Rule[], after: readonly Rule[]): RuleChange[] {
  const successors = pairRules(before, after);
  const predecessors = new Map([...successors].map(([old, rule]) => [rule, old]));
  const removed = before.filter((rule) => !successors.has(rule));
  return [
    ...removed.map((rule): RuleChange => ({ type: 'removed', rule })),
    ...after.flatMap((rule): RuleChange[] => {
      const old = predecessors.get(rule);
      if (!old) return [{ type: 'added', rule }];
      return wordingOf(old) === wordingOf(rule) ? [] : [{ type: 'changed', rule, before: old }];
    }),
  ];
}

/** Each rule of `before` that lives on, with the rule of `after` that it became. */
export function pairRules(before: readonly Rule[], after: readonly Rule[]): Map<Rule, Rule> {
  const successors = new Map<Rule, Rule>();
  const unpaired = new Set(after);
  for (const keysOf of IDENTITIES) {
    const keyed = [...unpaired].flatMap((rule) => keysOf(rule).map((key) => ({ key, rule })));
    const candidates = groupBy(keyed, ({ key }) => key);
    for (const old of before.filter((rule) => !successors.has(rule))) {
      const alike = keysOf(old).flatMap((key) => candidates.get(key) ?? []);
      const successor = alike.find(({ rule }) => unpaired.has(rule))?.rule;
      if (!successor) continue;
      successors.set(old, successor);
      unpaired.delete(successor);
    }
  }
  return successors;
}

function wordingOf({ tier, text }: Rule): string {
  return `${tier}\0${text.replace(/\s+/g, ' ').replace(/[.。]$/, '')}`;
}
