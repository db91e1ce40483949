import { parseDocument } from '../../src/markdown/document.ts';
import { readRules } from '../../src/markdown/rules.ts';
import type { Restriction, Rule } from '../../src/model/rule.ts';

export function rulesIn(markdown: string | Buffer): Rule[] {
  return readRules(parseDocument('AGENTS.md', markdown)).rules;
}

/** What a hook would enforce, as "never edit gen/ except gen/a.ts; ask run git push on main". */
export function enforcedIn(markdown: string | Buffer): string {
  return rulesIn(markdown)
    .flatMap(({ tier, restrictions }) => restrictions.map((restriction) => `${tier} ${inBrief(restriction)}`))
    .join('; ');
}

/** The body of a `test.each` over pairs of a text and what it enforces. */
export function gives(markdown: string, enforced: string): void {
  expect(enforcedIn(markdown)).toBe(enforced);
}

/** Each rule's tier and kind, as "never guidance; ask vague". */
export function kindsIn(markdown: string): string {
  return rulesIn(markdown)
    .map(({ tier, kind }) => `${tier} ${kind}`)
    .join('; ');
}

function inBrief(restriction: Restriction): string {
  if (restriction.type === 'dependency') return 'add a dependency';
  const part = (label: string, items: string[]) => (items.length > 0 ? ` ${label} ${items.join(', ')}` : '');
  const act =
    restriction.type === 'path'
      ? `${restriction.verbs.join('+')} ${restriction.paths.join(', ')}`
      : `run ${restriction.commands.join(', ')}${part('on', restriction.branches)}`;
  return act + part('except', restriction.except);
}
